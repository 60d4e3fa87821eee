// The name, the tabs, the choice of policy and masks, and the account. It also holds the dialog and the notice.

import { labelOf } from "../api/catalogue.js";
import { models } from "../api/models.js";
import { addressOf, goTo, TABS } from "../state/address.js";
import { store, useStore } from "../state/store.js";
import { h } from "../view/element.js";
import { useLayoutEffect } from "../view/hooks.js";
import { optionGroup, Select } from "../widgets/select.js";
import { Toast } from "../widgets/toast.js";
import { AccountButton } from "./account.js";

/** @import { Tab } from "../state/address.js" */
/** @import { Children } from "../view/element.js" */
/** @import { Option } from "../widgets/select.js" */

function Tabs() {
  const { tab: shown, views } = useStore("tab", "views");
  useLayoutEffect(() => {
    document.getElementById("vima")?.setAttribute("data-tab", shown);
    document.title = shown === "studio" ? "VIMA Studio" : `${TABS[shown]} · VIMA Studio`;
  }, [shown]);
  /** @param {Tab} tab */
  const link = (tab) => {
    /** @param {MouseEvent} event */
    const onClick = (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      goTo(tab, tab === shown ? { collection: null } : {});
    };
    return h(
      "a",
      { href: addressOf(tab, views[tab]), "aria-current": tab === shown ? "page" : undefined, onClick },
      TABS[tab],
    );
  };
  return h("nav", { "aria-label": "Tabs" }, /** @type {Tab[]} */ (Object.keys(TABS)).map(link));
}

/** @param {{label: string, setting: "policy" | "masks", options: Option[], children?: Children}} props */
function Choice({ label, setting, options, children }) {
  const { settings } = useStore("settings");
  /** @param {string} value */
  const onChange = (value) => store.set({ settings: { ...settings, [setting]: value } });
  return h(
    "label",
    { class: "choice" },
    label,
    h(Select, { label, value: settings[setting], options, onChange }, children),
  );
}

/** @param {string[]} names */
const named = (names) => names.map((name) => [name, labelOf(name)]);

export function Masthead() {
  const { compared } = models;
  const { dialog, offline } = useStore("dialog", "offline", "settings");
  const masks = Object.entries(models.masks).map(([name, install]) => [
    name,
    labelOf(name),
    install ? `needs: ${install}` : "",
  ]);
  return [
    h(
      "header",
      { class: "masthead" },
      h("h1", null, h("img", { src: new URL("logo.svg", import.meta.url).href, alt: "" }), "VIMA Studio"),
      h(Tabs, null),
      offline && h("span", { class: "badge live offline", role: "status" }, "Reconnecting…"),
      h(
        "div",
        { class: "choices" },
        h(
          Choice,
          {
            label: "Policy",
            setting: "policy",
            options: named(models.policies.filter((it) => !compared.includes(it))),
          },
          optionGroup("The paper's comparison, in small", named(compared)),
        ),
        h(Choice, { label: "Masks", setting: "masks", options: masks }),
      ),
      h(AccountButton, null),
    ),
    dialog,
    h(Toast, { depth: 0 }),
  ];
}
