package org.boolfault.logic;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.logicng.knowledgecompilation.bdds.jbuddy.BDDKernel;

/**
 * LogicNG's BDD kernel with a node budget, and with nodes that live as long as a {@link Diagram} refers to them, so
 * that callers count no references. Not thread-safe.
 */
final class Nodes extends BDDKernel {
    private static final int MAX_NODES = 1 << 22;
    private static final int MAX_CACHE = 1 << 18;
    private static final int INTS_PER_NODE = 6;

    private final List<Root> roots = new ArrayList<>();
    private int rootsAfterPruning = 1024;
    private int cacheEntries = 256;
    private int leftOperand;
    private int rightOperand;

    private static final class Root extends WeakReference<Diagram> {
        private final int node;

        Root(Diagram diagram, int node) {
            super(diagram);
            this.node = node;
        }
    }

    Nodes(int width) {
        // The formula factory serves only conversions to LogicNG's own formulas.
        super(null, width, 4096, 256);
    }

    void keep(Diagram diagram, int node) {
        roots.add(new Root(diagram, node));
        if (roots.size() > 2 * rootsAfterPruning) {
            pruneRoots();
        }
    }

    private void pruneRoots() {
        roots.removeIf(root -> root.refersTo(null));
        rootsAfterPruning = Math.max(1024, roots.size());
    }

    int and(int left, int right) {
        return combine(left, right, Operand.AND);
    }

    int or(int left, int right) {
        return combine(left, right, Operand.OR);
    }

    int equivalent(int left, int right) {
        return combine(left, right, Operand.EQUIV);
    }

    private int combine(int left, int right, Operand operand) {
        begin(left, right);
        return apply(left, right, operand);
    }

    /** Starts an operation. Its operands are safe until the next one starts. */
    void begin(int left, int right) {
        Budget.checkInterrupt();
        leftOperand = left;
        rightOperand = right;
        initRef();
        if (cacheEntries < Math.min(nodesize / 8, MAX_CACHE)) {
            cacheEntries = Math.min(nodesize / 2, MAX_CACHE);
            // The kernel sizes its six caches together, and we use one.
            initOperators(cacheEntries);
            var large = applycache;
            initOperators(3);
            applycache = large;
        }
    }

    /** Shields a finished branch from collection until {@link #join} takes it. */
    void hold(int node) {
        pushRef(node);
    }

    /** The node over the last two branches held, low first. */
    int join(int level) {
        int node = makeNode(level, readRef(2), readRef(1));
        popref(2);
        return node;
    }

    int levelOf(int node) {
        return level(node);
    }

    int branch(int node, boolean value) {
        return value ? high(node) : low(node);
    }

    int capacity() {
        return nodesize;
    }

    @Override
    protected void gbc() {
        Budget.checkInterrupt();
        collect();
        if (freenum < nodesize / 3 && nodesize > MAX_NODES / 4) {
            // Dead diagrams count as live until the JVM has noticed them.
            System.gc();
            collect();
        }
    }

    private void collect() {
        pruneRoots();
        roots.forEach(root -> mark(root.node));
        mark(leftOperand);
        mark(rightOperand);
        super.gbc();
    }

    /** Doubles the table. The kernel's own steps of 50,000 nodes take quadratic time. */
    @Override
    protected void nodeResize(boolean rehash) {
        if (nodesize >= MAX_NODES) {
            throw new LimitException("The expression needs more than the 4,194,304 BDD nodes that the symbolic engine"
                    + " allows. Splitting it into smaller decisions still works.");
        }
        int oldSize = nodesize;
        nodesize = Math.min(2 * oldSize + 1, MAX_NODES + 1);
        nodes = Arrays.copyOf(nodes, nodesize * INTS_PER_NODE);
        for (int node = 0; node < nodesize; node++) {
            setHash(node, 0);
            if (node >= oldSize) {
                setLow(node, -1);
            }
        }
        gbcRehash();
    }

    /** The kernel's pairing function collides badly once its products overflow. */
    @Override
    protected int triple(int a, int b, int c) {
        return (int) ((((a * 0x9e3779b97f4a7c15L + b) * 0xbf58476d1ce4e5b9L + c) * 0x94d049bb133111ebL) >>> 33);
    }
}
