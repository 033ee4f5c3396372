package org.boolfault.view;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.boolfault.logic.BoolfaultException;
import org.boolfault.view.GridOf.Cell;

/** Items placed by row key and column key. Saying what a cell shows gives the grid; an empty place is missing. */
public final class Pivot<T> {
    private final String rowName;
    private final Map<String, Map<String, T>> places = new LinkedHashMap<>();
    private final Set<String> columnKeys = new LinkedHashSet<>();

    Pivot(Iterable<? extends T> items, String rowName, Function<T, ?> rowKey, Function<T, ?> columnKey) {
        this.rowName = rowName;
        for (T item : items) {
            String row = String.valueOf(rowKey.apply(item));
            String column = String.valueOf(columnKey.apply(item));
            columnKeys.add(column);
            if (places.computeIfAbsent(row, key -> new HashMap<>()).put(column, item) != null) {
                throw new BoolfaultException("Two values belong in row '" + row + "', column '" + column + "'.");
            }
        }
    }

    public Grid text(Cell<T, Object> cell) {
        return grid(Kind.TEXT, 0, cell);
    }

    public Grid count(Cell<T, Number> cell) {
        return grid(Kind.COUNT, 0, cell);
    }

    public Grid decimal(int digits, Cell<T, Number> cell) {
        return grid(Kind.DECIMAL, digits, cell);
    }

    public Grid percent(Cell<T, Number> cell) {
        return grid(Kind.SHARE, 1, cell);
    }

    public Grid bool(Cell<T, Boolean> cell) {
        return grid(Kind.BOOLEAN, 0, cell);
    }

    private Grid grid(Kind kind, int digits, Cell<T, ?> cell) {
        GridOf<String> grid = Grid.<String>of(List.copyOf(places.keySet())).text(rowName, row -> row);
        for (String column : columnKeys) {
            Cell<String, Object> placed = row -> {
                T item = places.getOrDefault(row, Map.of()).get(column);
                return item == null ? null : cell.of(item);
            };
            grid = grid.add(column, kind, digits, placed, null);
        }
        return grid;
    }
}
