package org.boolfault.spark;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** Loads the classes of a Groovy script, which are in no jar, from bytecode that the driver has sent. */
final class ScriptClasses extends ClassLoader {
    /** Groovy's own setting: with it, the compiler also writes each class to that folder. */
    static final String FOLDER_PROPERTY = "groovy.target.directory";

    private static final String SUFFIX = ".class";

    private final Map<String, byte[]> bytecode;

    ScriptClasses(Map<String, byte[]> bytecode, ClassLoader parent) {
        super(parent);
        this.bytecode = bytecode;
    }

    /** All that Groovy has compiled in this process, by name. */
    static Map<String, byte[]> compiled() throws IOException {
        var bytecode = new HashMap<String, byte[]>();
        String property = System.getProperty(FOLDER_PROPERTY);
        if (property == null || !Files.isDirectory(Path.of(property))) {
            return bytecode;
        }
        Path folder = Path.of(property);
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file :
                    files.filter(each -> each.toString().endsWith(SUFFIX)).toList()) {
                String name = folder.relativize(file).toString().replace(File.separatorChar, '.');
                bytecode.put(name.substring(0, name.length() - SUFFIX.length()), Files.readAllBytes(file));
            }
        }
        return bytecode;
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] bytes = bytecode.get(name);
        if (bytes == null) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
    }
}
