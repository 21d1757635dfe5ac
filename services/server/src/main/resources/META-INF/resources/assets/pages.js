// What htmx leaves to the page. Every link and form also works without any script.
"use strict";

const sheet = () => document.getElementById("sheet");

async function copy(button) {
  const label = button.querySelector("span");
  try {
    await navigator.clipboard.writeText(button.dataset.copy);
    label.textContent = "Copied";
  } catch {
    // Browsers offer the clipboard only over https and on localhost.
    getSelection().selectAllChildren(button.parentElement.querySelector("code"));
    label.textContent = "Selected";
  }
  setTimeout(() => (label.textContent = "Copy"), 2000);
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-copy]");
  if (button) copy(button);
  if (target === sheet() || target.closest("#sheet a")) sheet().close();
});

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (key === "/" && !target.closest("input, textarea, select") && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    document.querySelector("[data-shortcut]")?.focus();
  }
  if (key === "Enter" && target.matches("textarea") && !event.isComposing) {
    const oneLine = "enterSubmits" in target.dataset && !event.shiftKey && !target.value.includes("\n");
    if (oneLine || event.ctrlKey || event.metaKey) {
      event.preventDefault();
      target.form.requestSubmit();
    }
  }
});

// A form's answer replaces the page. A comment that is half written, elsewhere on it, comes along.
let draft = "";

document.addEventListener("htmx:beforeRequest", ({ target }) => {
  target.querySelector(":scope > .problem")?.remove();
});

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const comment = document.getElementById("comment");
  const kept = comment && detail.target === document.body && detail.requestConfig.elt !== comment.form;
  draft = kept ? comment.value : "";
});

document.addEventListener("htmx:afterSwap", ({ detail }) => {
  const comment = document.getElementById("comment");
  if (comment && draft) comment.value = draft;
  if (detail.target.id === "sheet-body" && !sheet().open) sheet().showModal();
});

document.addEventListener("htmx:sendError", ({ target }) => {
  const note = Object.assign(document.createElement("p"), { className: "problem", role: "alert" });
  note.textContent = "The service did not answer. Try again.";
  target.append(note);
});
