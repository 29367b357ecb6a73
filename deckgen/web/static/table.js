// Sends each tap, and shows each screen that the server sends back. It knows no rule.
const screen = document.getElementById("screen");
const lost = document.getElementById("lost");
const refusal = document.getElementById("refusal");
const SILENCE = 40000; // ms, after which the stream is taken for dead
let stream, watchdog, shown, shownAt = Date.now();

// What is typed, opened or focused outlives the change, as long as its question does.
function show(html) {
  if (html === shown) return;
  const key = (each) => `${each.id} ${each.form?.dataset.ticket}`;
  const typed = new Map([...screen.querySelectorAll("input[id]")].map((each) => [key(each), each.value]));
  const opened = [...screen.querySelectorAll("details[open]")].map((each) => each.id);
  const focused = screen.contains(document.activeElement) ? document.activeElement : null;
  const form = focused?.form;
  screen.innerHTML = shown = html;
  shownAt = Date.now();
  for (const each of screen.querySelectorAll("input[id]")) each.value = typed.get(key(each)) ?? "";
  for (const id of opened) document.getElementById(id)?.setAttribute("open", "");
  if (focused) {
    const again = document.getElementById(form?.id);
    const prompt = again && again.className === form.className ? again : screen.querySelector(".prompt");
    const controls = [...(prompt?.querySelectorAll("input[id], button") ?? [])];
    const same = controls.find((each) => each.name === focused.name && each.value === focused.value);
    (same ?? controls[0])?.focus({ preventScroll: true });
    if (!same) prompt?.scrollIntoView({ block: "nearest" });
  }
}

function heard() {
  lost.hidden = true;
  clearTimeout(watchdog);
  watchdog = setTimeout(listen, SILENCE);
}

function listen() {
  stream?.close();
  stream = new EventSource(`${screen.dataset.address}/events`);
  stream.onmessage = (event) => (heard(), show(JSON.parse(event.data)));
  stream.addEventListener("alive", heard);
  stream.onerror = () => {
    lost.hidden = false;
    clearTimeout(watchdog);
    watchdog = setTimeout(listen, 2000);
  };
}

// The second tap of a double may land on the next screen's button.
screen.addEventListener("click", (event) => {
  if (event.detail > 1 && Date.now() - shownAt < 350 && event.target.closest("button")) event.preventDefault();
});

screen.addEventListener("submit", async (event) => {
  event.preventDefault();
  const body = new URLSearchParams(new FormData(event.target, event.submitter));
  try {
    const answer = await fetch(screen.dataset.address, { method: "POST", body, headers: { "X-Script": "1" } });
    refusal.hidden = answer.status !== 422;
    if (refusal.hidden) return;
    refusal.textContent = await answer.text();
    const typed = event.target.querySelector("input[id]");
    if (typed && !event.submitter?.name) {
      typed.ariaInvalid = "true";
      typed.setAttribute("aria-describedby", "refusal");
      typed.select();
    }
  } catch {
    lost.hidden = false;
  }
});

// A hidden tab gives up its stream, since a browser allows only six.
document.addEventListener("visibilitychange", () => {
  clearTimeout(watchdog);
  document.hidden ? stream.close() : listen();
});

setInterval(() => {
  const clock = screen.querySelector("[data-seconds]");
  if (clock) clock.textContent = Math.max(Math.round(clock.dataset.seconds - (Date.now() - shownAt) / 1000), 0);
}, 250);

listen();
