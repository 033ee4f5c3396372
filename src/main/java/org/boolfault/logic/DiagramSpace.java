package org.boolfault.logic;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** The space of the BDDs of one subject. All use of its nodes is under its lock. */
final class DiagramSpace implements Space {
    final Nodes nodes;
    final Walks walks;
    private final int[] order;
    private final PointSet none;
    private final PointSet all;

    DiagramSpace(int[] order) {
        this.order = order.clone();
        nodes = new Nodes(order.length);
        walks = new Walks(nodes, this.order);
        none = new Diagram(this, Nodes.BDD_FALSE);
        all = new Diagram(this, Nodes.BDD_TRUE);
    }

    PointSet wrap(int node) {
        if (node <= Nodes.BDD_TRUE) {
            return constant(node == Nodes.BDD_TRUE);
        }
        var diagram = new Diagram(this, node);
        nodes.keep(diagram, node);
        return diagram;
    }

    int variableAt(int level) {
        return order[level];
    }

    @Override
    public int width() {
        return order.length;
    }

    @Override
    public PointSet constant(boolean value) {
        return value ? all : none;
    }

    @Override
    public PointSet literal(int variable, boolean value) {
        return cube(Cube.literal(variable, value));
    }

    @Override
    public synchronized PointSet cube(Cube cube) {
        nodes.begin(0, 0);
        int node = Nodes.BDD_TRUE;
        for (int level = order.length - 1; level >= 0; level--) {
            if (cube.care().get(order[level])) {
                boolean value = cube.value().get(order[level]);
                nodes.hold(value ? Nodes.BDD_FALSE : node);
                nodes.hold(value ? node : Nodes.BDD_FALSE);
                node = nodes.join(level);
            }
        }
        return wrap(node);
    }

    @Override
    public synchronized PointSet points(Collection<Bits> points) {
        nodes.begin(0, 0);
        return wrap(split(new ArrayList<>(points), 0));
    }

    private int split(List<Bits> points, int level) {
        if (points.isEmpty() || level == order.length) {
            return points.isEmpty() ? Nodes.BDD_FALSE : Nodes.BDD_TRUE;
        }
        var low = new ArrayList<Bits>();
        var high = new ArrayList<Bits>();
        for (Bits point : points) {
            (point.get(order[level]) ? high : low).add(point);
        }
        nodes.hold(split(low, level + 1));
        nodes.hold(split(high, level + 1));
        return nodes.join(level);
    }

    @Override
    public boolean isSymbolic() {
        return true;
    }
}
