// A list of stored experiments.

import { labelOf } from "../api/catalogue.js";
import { BinButton, LinkButton, RestoreButton, standingMark } from "../library/sharing.js";
import { goTo } from "../state/address.js";
import { tell } from "../state/notices.js";
import { store } from "../state/store.js";
import { h } from "../view/element.js";
import { Button } from "../widgets/button.js";
import { counted, listed, when } from "../widgets/format.js";

/** @param {{title: string, experiments: import("../api/types.js").StoredExperiment[], more?: any}} props */
export function StoredExperiments({ title, experiments, more }) {
  const rows = experiments.map((work) => {
    const runs = work.done < work.total ? `${work.done} of ${counted(work.total, "run")}` : counted(work.total, "run");
    const facts = [counted(work.texts.length, "prompt"), listed(work.policies.map(labelOf)), runs, when(work.created)];
    const open = () => {
      if (store.get().experiment?.busy === "running")
        return tell("An experiment is running. Wait for it, or cancel it first.", { kind: "warning" });
      goTo("experiments", { experiment: work.id });
      scrollTo(0, 0);
    };
    return h(
      "li",
      { key: work.id },
      h(
        Button,
        { look: "bare", class: "opens", title: "Open this experiment", onClick: open },
        h("span", { class: "name" }, work.title),
        h("span", { class: "by hint" }, standingMark(work), facts.join(" · ")),
      ),
      work.deleted
        ? h(RestoreButton, { kind: "experiments", work })
        : h(
            "span",
            { class: "row" },
            h(LinkButton, { kind: "experiments", work }),
            h(BinButton, { kind: "experiments", work }),
          ),
    );
  });
  return (
    rows.length > 0 &&
    h(
      "section",
      { class: "card stored", "aria-label": title },
      h("div", { class: "heading" }, h("h2", null, title)),
      h("ul", { class: "subjects" }, rows),
      more,
    )
  );
}
