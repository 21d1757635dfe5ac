package dev.precedent.server.webhook;

import io.netty.util.NetUtil;
import java.math.BigInteger;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Decides which addresses a webhook may be sent to: the public internet, and what the operator allows. */
final class AddressGuard {
    static final String SETTING = "PRECEDENT_WEBHOOK_ALLOW";

    private static final Pattern SEPARATOR = Pattern.compile("[,\\s]+");
    private static final Pattern HOST_NAME = Pattern.compile("[a-z0-9][a-z0-9.-]*");

    /** Of IPv6, only global unicast. That leaves out the forms that wrap an IPv4 address, such as NAT64. */
    private static final List<Block> UNICAST = blocks("0.0.0.0/1 128.0.0.0/2 192.0.0.0/3 2000::/3");

    /** IANA's special-purpose blocks within those, and the address of Azure's host agent. */
    private static final List<Block> SPECIAL = blocks("""
            0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 169.254.0.0/16 172.16.0.0/12 192.0.0.0/24 192.0.2.0/24
            192.88.99.0/24 192.168.0.0/16 198.18.0.0/15 198.51.100.0/24 203.0.113.0/24 168.63.129.16/32
            2001::/23 2001:db8::/32 2002::/16 3fff::/20""");

    private final List<Block> allowedBlocks = new ArrayList<>();
    private final Set<String> allowedHosts = new HashSet<>();

    /** Not Netty's IpSubnetFilterRule, which finds fe80::1 in 2000::/3. */
    private record Block(InetAddress base, int hostBits) {
        boolean contains(InetAddress address) {
            return address.getAddress().length == base.getAddress().length
                    && network(address).equals(network(base));
        }

        private BigInteger network(InetAddress address) {
            return new BigInteger(1, address.getAddress()).shiftRight(hostBits);
        }
    }

    /** {@code allowed} lists addresses, CIDR blocks and host names. */
    AddressGuard(String allowed) {
        SEPARATOR
                .splitAsStream(allowed.toLowerCase(Locale.ROOT))
                .filter(entry -> !entry.isEmpty())
                .forEach(entry -> {
                    if (HOST_NAME.matcher(entry).matches() && !NetUtil.isValidIpV4Address(entry)) {
                        allowedHosts.add(entry);
                    } else {
                        allowedBlocks.add(block(entry));
                    }
                });
    }

    /** Whether to connect to this address, which is what the host's name resolved to. */
    boolean permits(String host, InetAddress address) {
        return allowedHosts.contains(host.toLowerCase(Locale.ROOT))
                || within(allowedBlocks, address)
                || (within(UNICAST, address) && !within(SPECIAL, address) && !ofThisMachine(address));
    }

    private static boolean ofThisMachine(InetAddress address) {
        try {
            return NetworkInterface.getByInetAddress(address) != null;
        } catch (SocketException cannotTell) {
            return true;
        }
    }

    private static boolean within(List<Block> blocks, InetAddress address) {
        return blocks.stream().anyMatch(block -> block.contains(address));
    }

    private static List<Block> blocks(String list) {
        return SEPARATOR.splitAsStream(list).map(AddressGuard::block).toList();
    }

    private static Block block(String entry) {
        var parts = entry.split("/", 2);
        var address = NetUtil.createInetAddressFromIpAddressString(parts[0]);
        int most = address == null ? 0 : address.getAddress().length * Byte.SIZE;
        if (address == null
                || (parts.length > 1 && (!parts[1].matches("\\d{1,3}") || Integer.parseInt(parts[1]) > most))) {
            throw new IllegalArgumentException(
                    SETTING + ": " + entry + " is not a host name, an address or a block such as 10.1.0.0/16");
        }
        return new Block(address, parts.length > 1 ? most - Integer.parseInt(parts[1]) : 0);
    }
}
