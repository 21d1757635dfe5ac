package dev.precedent.application.input;

import java.util.List;
import java.util.regex.Pattern;

/**
 * One well-known shape of a secret. The pattern is tried only where one of the starts stands, and its group 1, if it has
 * one, is the part to mask. Repeats are possessive and either bounded or anchored, so a scan takes linear time.
 */
record SecretForm(String kind, List<String> starts, Pattern pattern) {
    private static final String ALONE = "(?<![A-Za-z0-9_-])";
    private static final String KEY_LINE = "-----(?:BEGIN|END) [A-Z0-9 ]{0,24}PRIVATE KEY(?: BLOCK)?-----";
    private static final String KEY_DATA = "(?<![A-Za-z0-9+/])[A-Za-z0-9+/]{40,}+=*+";

    static final List<SecretForm> ALL = List.of(
            // Lines of a key may carry a log's prefixes, and a pasted key may have lost its end.
            form(
                    "private-key",
                    "-----BEGIN",
                    "(?s)" + KEY_LINE + "(?=.{0,300}?" + KEY_DATA + ")(?:(?:(?!-----).){0,20000}+" + KEY_LINE
                            + "|.{0,300}?" + KEY_DATA + "(?:.{0,60}?" + KEY_DATA + ")*+)"),
            form("private-key", "AGE-SECRET-KEY-1", "AGE-SECRET-KEY-1[A-Z0-9]{58}"),
            form("precedent-token", "prec_", "prec_[0-9a-f]{48,}+"),
            form("github-token", "ghp_ gho_ ghu_ ghs_ ghr_", "gh._[A-Za-z0-9]{30,}+"),
            form("github-token", "github_pat_", "github_pat_\\w{22,}+"),
            form(
                    "gitlab-token",
                    "glpat- glrt- gldt- glptt- glcbt- gloas- glagent-",
                    "gl[a-z]++-[\\w-]{20,}+(?:\\.[\\w-]++)*+"),
            form("aws-key", "AKIA ASIA", "(?<![A-Z0-9])A[KS]IA[A-Z0-9]{16}(?![A-Za-z0-9])"),
            form(
                    "aws-key",
                    "secret_access_key SECRET_ACCESS_KEY SecretAccessKey session_token SESSION_TOKEN SessionToken",
                    "\\w{12,17}+[\"' =:]{1,8}+([A-Za-z0-9+/]{40,}+=*+)"),
            form("azure-key", "AccountKey=", "AccountKey=([A-Za-z0-9+/]{86}==)"),
            form("google-key", "AIza", "AIza[\\w-]{35}"),
            form("google-key", "ya29.", "ya29\\.[\\w.-]{40,}+"),
            form("slack-token", "xoxb- xoxp- xoxa- xoxr- xoxs- xoxe- xapp-", "x...-\\d[A-Za-z0-9-]{18,}+"),
            form("slack-token", "hooks.slack.com/", "hooks\\.slack\\.com/services/(T[A-Za-z0-9/]{30,}+)"),
            form("stripe-key", "sk_live_ rk_live_", ".k_live_[A-Za-z0-9]{20,}+"),
            form("api-key", "sk-", ALONE + "sk-(?:(?:proj|ant|svcacct|admin)-[\\w-]{32,}+|[A-Za-z0-9]{40,}+)"),
            form("api-key", "nvapi- dckr_pat_ ATATT3 hvs.", ALONE + "[\\w.-]{4}[\\w=-]{32,}+"),
            form("huggingface-token", "hf_", ALONE + "hf_[A-Za-z0-9]{34}(?!\\w)"),
            form("npm-token", "npm_", ALONE + "npm_[A-Za-z0-9]{36}(?!\\w)"),
            form("pypi-token", "pypi-AgE", "pypi-AgE[\\w-]{50,}+"),
            form("jwt", "eyJ", ALONE + "eyJ[\\w-]{8,}+\\.eyJ[\\w-]{8,}+\\.[\\w-]{16,}+"),
            form(
                    "authorization",
                    "Authorization authorization AUTHORIZATION",
                    "\\w{13}[\"' =:]{1,8}+(?i:bearer|basic|token) (?![A-Z_]++(?![\\w.~+/=-]))([\\w.~+/=-]{16,}+)"),
            // "$PASSWORD", "<password>" and "***" are no secrets, and help the reader of a report.
            form("password", "://", "://[^\\s:/@]{0,100}+:(?![$<{*%])([^\\s/@\\[\"',]{3,200}+)@(?=[\\w\\[])"));

    private static SecretForm form(String kind, String starts, String pattern) {
        return new SecretForm(kind, List.of(starts.split(" ", -1)), Pattern.compile(pattern));
    }
}
