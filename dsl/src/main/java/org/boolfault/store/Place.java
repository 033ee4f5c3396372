package org.boolfault.store;

/** Where the lines of the subject with this index begin in each file. */
record Place(int index, long rows, long subjects, long skipped) {
    static final Place START = new Place(0, 0, 0, 0);
}
