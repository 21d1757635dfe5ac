package dev.precedent.server.web.signin;

import dev.precedent.server.node.Listening;
import dev.precedent.server.node.Node;
import java.io.IOException;

/** The link that signs in whoever started the service. */
public final class SignInLink {
    private SignInLink() {}

    /** Not for a node that other machines can reach: its output may go to a log that many can read. */
    public static void print(Node node, Listening listening) throws IOException {
        if (listening.local()) {
            System.out.println("Sign in with this link, which works once and for an hour: " + listening.url()
                    + "/sign-in?code=" + node.precedent().sessions().newCode());
        }
    }
}
