package dev.precedent.bench.faults;

import dev.precedent.harness.Cluster;
import dev.precedent.harness.Wire;
import java.util.ArrayList;
import java.util.List;

/**
 * One thing that goes wrong, and how it is put right.
 *
 * @param sparesANode one node keeps its database and its broker, so writes and the relay must go on meanwhile
 */
record Fault(String name, boolean sparesANode, Runnable strike, Runnable heal) {
    static List<Fault> kills(Cluster cluster) {
        var faults = new ArrayList<Fault>();
        for (int i = 0; i < cluster.nodes().size(); i++) {
            var node = cluster.nodes().get(i);
            faults.add(new Fault("kill node " + (i + 1), true, node::kill, node::start));
        }
        faults.add(new Fault("kill PostgreSQL", false, cluster::killPostgres, () -> {}));
        faults.add(new Fault("kill the broker", false, cluster.broker()::kill, cluster.broker()::start));
        return faults;
    }

    static List<Fault> cuts(Cluster cluster) {
        var faults = new ArrayList<Fault>();
        for (int i = 0; i < cluster.nodes().size(); i++) {
            faults.add(cut("cut node " + (i + 1) + " from PostgreSQL", cluster.databaseWire(i)));
            faults.add(cut(
                    "cut node " + (i + 1) + " from the broker", cluster.broker().wire(i)));
        }
        return faults;
    }

    private static Fault cut(String name, Wire wire) {
        return new Fault(name, false, wire::cut, wire::mend);
    }
}
