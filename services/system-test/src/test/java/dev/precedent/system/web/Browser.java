package dev.precedent.system.web;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.precedent.harness.Patience;
import dev.precedent.system.SharedNode;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.Keys;
import org.openqa.selenium.NoSuchElementException;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.remote.RemoteWebDriver;

/** One headless Chromium for all tests, on the shared node. Whatever it is asked to find, it waits for. */
final class Browser {
    private static Browser shared;

    private final RemoteWebDriver driver;

    private Browser(Path chromium, Path chromedriver) throws IOException {
        var service = new ChromeDriverService.Builder()
                .usingDriverExecutable(chromedriver.toFile())
                .withTimeout(Duration.ofMinutes(2))
                .build();
        service.start();
        var options = new ChromeOptions()
                .setBinary(chromium.toFile())
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--disable-dev-shm-usage");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        try {
            // ChromeDriver gives each session a new, empty profile.
            driver = new RemoteWebDriver(service.getUrl(), options, false);
        } catch (RuntimeException e) {
            service.stop();
            throw e;
        }
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            driver.quit();
            service.stop();
        }));
    }

    /** Signed out, at a desktop's size. Skips the test where there is no browser. */
    static synchronized Browser fresh() {
        var chromium = onPath("chromium");
        var chromedriver = onPath("chromedriver");
        assumeTrue(chromium.isPresent() && chromedriver.isPresent(), "chromium and chromedriver are not on PATH");
        try {
            shared = shared == null ? new Browser(chromium.get(), chromedriver.get()) : shared;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        shared.driver.manage().deleteAllCookies();
        return shared.width(1280);
    }

    Browser width(int pixels) {
        driver.manage().window().setSize(new Dimension(pixels, 900));
        return this;
    }

    Browser signIn(String token) {
        return open("/sign-in").type("[name=token]", token + Keys.ENTER).sees(".masthead", "Sign out");
    }

    Browser open(String path) {
        driver.get(SharedNode.get().url() + path);
        return this;
    }

    String address() {
        return driver.getCurrentUrl().substring(SharedNode.get().url().length());
    }

    Browser type(String field, String keys) {
        return act(
                "typing into " + field,
                () -> driver.findElement(By.cssSelector(field)).sendKeys(keys));
    }

    /** Replaces what the field holds, in one go. */
    Browser paste(String field, String text) {
        return act(
                "pasting into " + field,
                () -> driver.executeScript(
                        "arguments[0].value = arguments[1]; arguments[0].dispatchEvent(new Event('input', {bubbles: true}))",
                        driver.findElement(By.cssSelector(field)),
                        text));
    }

    Browser press(CharSequence keys) {
        driver.switchTo().activeElement().sendKeys(keys);
        return this;
    }

    /** Clicks the first link, button, summary or option inside {@code within} that shows these words. */
    Browser click(String within, String words) {
        return act(
                "a click on '" + words + "' in " + within,
                () -> driver.findElements(By.cssSelector(within + " :is(a, button, summary, option)")).stream()
                        .filter(control -> control.getText().contains(words))
                        .findFirst()
                        .orElseThrow(() -> new NoSuchElementException(words))
                        .click());
    }

    Browser confirm() {
        driver.switchTo().alert().accept();
        return this;
    }

    Browser sees(String selector, String words) {
        return until(selector + " shows '" + words + "'", () -> text(selector).contains(words));
    }

    Browser seesNo(String selector) {
        return until(selector + " is gone", () -> count(selector) == 0);
    }

    /** What shows of all the elements that match, on one line. */
    String text(String selector) {
        var shown = script(
                "return [...document.querySelectorAll(arguments[0])].map(each => each.innerText).join(' ')", selector);
        return shown.toString().replaceAll("\\s+", " ").strip();
    }

    int count(String selector) {
        return driver.findElements(By.cssSelector(selector)).size();
    }

    Object script(String source, Object... arguments) {
        return driver.executeScript(source, arguments);
    }

    private Browser act(String what, Runnable action) {
        return until(what + " is possible", () -> {
            try {
                boolean ready = Boolean.TRUE.equals(
                        script(
                                "return document.readyState == 'complete' && !document.querySelector('.htmx-request, .htmx-settling')"));
                if (ready) {
                    action.run();
                }
                return ready;
            } catch (NoSuchElementException | StaleElementReferenceException notYet) {
                return false;
            }
        });
    }

    private Browser until(String what, BooleanSupplier condition) {
        try {
            Patience.until(what, condition);
            return this;
        } catch (IllegalStateException gaveUp) {
            throw new AssertionError(gaveUp.getMessage() + ". " + address() + " shows: " + text("body"), gaveUp);
        }
    }

    private static Optional<Path> onPath(String program) {
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getenv("PATH"))
                .map(folder -> Path.of(folder, program))
                .filter(Files::isExecutable)
                .findFirst();
    }
}
