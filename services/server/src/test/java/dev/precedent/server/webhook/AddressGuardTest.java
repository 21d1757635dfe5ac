package dev.precedent.server.webhook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.InetAddress;
import java.net.UnknownHostException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Asks the guard about address literals. Nothing is resolved and no connection is opened. */
class AddressGuardTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "127.0.0.1",
                "127.9.9.9",
                "0.0.0.0",
                "10.1.2.3",
                "172.31.0.1",
                "192.168.1.1",
                "169.254.1.1",
                "100.64.0.1",
                "198.18.0.1",
                "224.0.0.1",
                "255.255.255.255",
                "::",
                "::1",
                "fe80::1",
                "fd00::1",
                "ff02::1",
                "::ffff:10.0.0.1",
                "::10.0.0.1",
                "64:ff9b::a00:1",
                "2002:a00:1::",
                "2001::1"
            })
    void whatIsNotThePublicInternetIsRefused(String address) throws UnknownHostException {
        assertThat(permits("", address)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"11.0.0.1", "172.32.0.1", "100.128.0.1", "223.255.255.1", "2001:200::1", "2a00::1"})
    void addressesJustOutsideThoseBlocksArePermitted(String address) throws UnknownHostException {
        assertThat(permits("", address)).isTrue();
    }

    @Test
    void anOperatorAllowsBlocksAddressesAndNames() throws UnknownHostException {
        var allowed = "10.1.0.0/16, 192.168.0.7,fd00::/8";
        assertThat(permits(allowed, "10.1.200.3")).isTrue();
        assertThat(permits(allowed, "192.168.0.7")).isTrue();
        assertThat(permits(allowed, "fd00::1")).isTrue();
        assertThat(permits(allowed, "10.2.0.1")).isFalse();
        assertThat(permits(allowed, "192.168.0.8")).isFalse();
        assertThat(permits("Hooks.Example", "10.2.0.1")).isTrue();
        assertThat(permits("example", "10.2.0.1")).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"10.0.0.0/33", "10.0.0/8", "http://hooks.example", "*"})
    void aMalformedSettingIsAnError(String allowed) {
        assertThatThrownBy(() -> new AddressGuard(allowed)).hasMessageContaining("PRECEDENT_WEBHOOK_ALLOW");
    }

    private static boolean permits(String allowed, String literal) throws UnknownHostException {
        return new AddressGuard(allowed).permits("hooks.example", InetAddress.getByName(literal));
    }
}
