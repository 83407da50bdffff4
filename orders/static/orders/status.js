// Keeps the progress card up to date until the order is settled.
const card = document.getElementById("progress");
const SHORTEST_WAIT = 500;
const LONGEST_WAIT = 5000;

// Only parts that differ are replaced, so focus stays put and a screen reader hears only news.
function show(fresh) {
  let changed = false;
  for (const id of ["standing", "tracker"]) {
    const [now, next] = [document.getElementById(id), fresh.getElementById(id)];
    if (now.innerHTML !== next.innerHTML) {
      now.replaceChildren(...next.childNodes);
      changed = true;
    }
  }
  const [form, nextForm] = [document.getElementById("cancel"), fresh.getElementById("cancel")];
  if (!nextForm) form?.remove();
  else if (!form) card.append(nextForm);
  else if (form.textContent !== nextForm.textContent) form.replaceWith(nextForm);
  return changed;
}

async function refresh() {
  const response = await fetch(card.dataset.source, { signal: AbortSignal.timeout(10000) });
  if (!response.ok) return false;
  return show(new DOMParser().parseFromString(await response.text(), "text/html"));
}

async function follow() {
  let wait = SHORTEST_WAIT;
  while (card.querySelector("[data-changing]")) {
    await new Promise((resolve) => setTimeout(resolve, wait));
    // After a failed request the page keeps what it last knew, and asks again.
    const changed = await refresh().catch(() => false);
    wait = changed ? SHORTEST_WAIT : Math.min(wait * 1.25, LONGEST_WAIT);
  }
}

follow();
