package dev.precedent.bench.faults;

import dev.precedent.harness.Cluster;
import dev.precedent.harness.Wire;
import java.util.ArrayList;
import java.util.List;

/**
 * One thing that goes wrong, and how it is put right.
 *
 * @param untilTakenOver it lasts until the other node is seen to write and to relay
 */
record Fault(String name, boolean untilTakenOver, Runnable strike, Runnable heal) {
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

    /** One kind of cut goes round all nodes before the next, so that each kind meets the node that relays. */
    static List<Fault> cuts(Cluster cluster, boolean untilTakenOver) {
        var faults = new ArrayList<Fault>();
        for (int i = 0; i < cluster.nodes().size(); i++) {
            faults.add(cut("cut node " + (i + 1) + " from PostgreSQL", cluster.databaseWire(i), untilTakenOver));
        }
        for (int i = 0; i < cluster.nodes().size(); i++) {
            faults.add(cut(
                    "cut node " + (i + 1) + " from the broker", cluster.broker().wire(i), untilTakenOver));
        }
        return faults;
    }

    private static Fault cut(String name, Wire wire, boolean untilTakenOver) {
        return new Fault(name, untilTakenOver, wire::cut, wire::mend);
    }
}
