package dev.precedent.store.sql;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.configuration.FluentConfiguration;

/** A pool of connections to a migrated database. */
public final class Database implements AutoCloseable {
    /** How a node's connections show in {@code pg_stat_activity}. */
    public static final String NODE = "precedent";

    private static final int CONNECTIONS = 16;

    private final HikariDataSource pool;

    /** Each may bring a page of 12 MiB before its size is known. */
    private final Semaphore fetchingText =
            new Semaphore(Math.clamp(Runtime.getRuntime().maxMemory() / (72 << 20), 2, CONNECTIONS));

    private volatile Headroom headroom = Headroom.UNBOUNDED;

    private Database(HikariDataSource pool) {
        this.pool = pool;
    }

    /** Connects and migrates. A database that is down is an error. */
    public static Database open(DatabaseAddress address) {
        var database = connect(address, NODE);
        try {
            database.migrate();
        } catch (RuntimeException e) {
            database.close();
            throw e;
        }
        return database;
    }

    /** Leaves the schema as it finds it. */
    public static Database connect(DatabaseAddress address, String application) {
        var config = new HikariConfig();
        config.setPoolName("precedent");
        config.setDriverClassName("org.postgresql.Driver");
        config.setJdbcUrl(address.jdbcUrl());
        config.setUsername(address.user());
        config.setPassword(address.password());
        config.setMaximumPoolSize(CONNECTIONS);
        config.setMinimumIdle(2);
        config.setConnectionTimeout(3_000);
        config.setValidationTimeout(1_000);
        // Every query here goes by an index. Plans cached while the tables were still tiny would scan them for ever.
        config.setConnectionInitSql(
                "set enable_seqscan = off; set jit = off; set plan_cache_mode = force_generic_plan");
        config.addDataSourceProperty("ApplicationName", application);
        config.addDataSourceProperty("tcpKeepAlive", "true");
        config.addDataSourceProperty("socketTimeout", "120");
        // The server's error detail quotes rows, which are users' text.
        config.addDataSourceProperty("logServerErrorDetail", "false");
        return new Database(new HikariDataSource(config));
    }

    public void migrate() {
        migrations().load().migrate();
    }

    /** This release's migrations, for this database. */
    public FluentConfiguration migrations() {
        return Flyway.configure(Database.class.getClassLoader())
                .dataSource(pool)
                .failOnMissingLocations(true)
                .ignoreMigrationPatterns(new String[0]);
    }

    /** Each statement commits by itself. */
    public <T> T with(Function<Sql, T> work) {
        try (var connection = pool.getConnection()) {
            return apply(work, connection);
        } catch (SQLException e) {
            throw new StoreException(e);
        }
    }

    /**
     * For a query with the column {@code strings}, whose size shows only in its rows. If they are large and there is no room,
     * they are dropped, and the work runs again in its turn. Meanwhile it holds neither memory nor a connection.
     */
    public <T> T withText(Function<Sql, T> work) {
        fetchingText.acquireUninterruptibly();
        try {
            return with(sql -> work.apply(sql.weighing(headroom)));
        } catch (Sql.NoRoom full) {
            // It waits below, where it holds up nobody.
        } finally {
            fetchingText.release();
        }
        headroom.take(true);
        return with(work);
    }

    public Headroom headroom() {
        return headroom;
    }

    public void limitBy(Headroom shared) {
        headroom = shared;
    }

    /** Commits if the work returns. Otherwise the pool rolls back. */
    public <T> T transaction(Function<Sql, T> work) {
        try (var connection = pool.getConnection()) {
            connection.setAutoCommit(false);
            T result = apply(work, connection);
            connection.commit();
            return result;
        } catch (SQLException e) {
            throw new StoreException(e);
        }
    }

    /**
     * A short transaction on leases. It does not wait for the disk, since work that a crash forgets is only done again,
     * and a node that is cut off in the middle of it does not keep the rows locked.
     */
    public <T> T bookkeeping(Function<Sql, T> work) {
        return transaction(sql -> {
            sql.update("set local synchronous_commit = off; set local idle_in_transaction_session_timeout = '10s'");
            return work.apply(sql);
        });
    }

    @Override
    public void close() {
        pool.close();
    }

    private <T> T apply(Function<Sql, T> work, Connection connection) {
        try {
            return work.apply(new Sql(connection));
        } catch (VirtualMachineError midway) {
            // The driver may have stopped in the middle of an answer, whose rest the next query would take for its own.
            pool.evictConnection(connection);
            throw midway;
        }
    }
}
