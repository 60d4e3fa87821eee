// What the server answers, as far as the page reads it. /api/openapi.json describes it whole.

/** @typedef {[number, number]} Point x and y on the table, in metres. */
/** @typedef {{policy: string, masks: string}} Settings */
/** @typedef {{id: string, name: string, role: "visitor" | "author" | "curator" | "owner"}} User */
/** @typedef {"success" | "failure" | "unscored"} Verdict */

/**
 * A shape from above, at yaw 0 and its usual size. `floor` is where things can lie in a container.
 * @typedef {{name: string, movable: boolean, flat: boolean, marking: boolean, width: number, outline: Point[],
 *   floor: Point[]}} Figure
 */

/**
 * See app/web/page_goals.py.
 * @typedef {{key: string | number | null, takes: string, label: string, words: string, depth: number, least: number,
 *   most: number, optional: boolean, choices: [string | boolean, string][], silent: string | boolean | null,
 *   refusal: string | null}} RulePart
 * @typedef {{label: string, group: string, parts: RulePart[], tool: string | null, refusal: string | null}} RuleKind
 */

/**
 * @typedef {object} Catalogue
 * @property {number} frame_rate
 * @property {[number, number]} view The columns and rows of a policy's camera.
 * @property {[number, number, number, number]} table_in_view Left, top, width and height in the top view.
 * @property {Record<string, string>} labels
 * @property {Figure[]} shapes
 * @property {Figure} picture
 * @property {string[]} textures
 * @property {[Point, Point]} table The ranges of x and of y.
 * @property {Point} sizes
 * @property {string[]} tools
 * @property {string[]} cameras
 * @property {{size: Point, lenses: Record<string, Lens>, limits: Point[], distance: number, rise: number, lean: Point,
 *   pose_scale: number}} orbit
 * @property {{title: string, collection: string, chapters: {title: string, notes: string, policy: string,
 *   inspect: string | null, file: string}[]}} guide
 * @property {number} default_steps
 * @property {number} measured_layouts
 * @property {Record<string, string>} levels
 * @property {Record<string, string>} causes
 * @property {Record<string, {label: string, most: number, usual: number[]}>} perturbations
 * @property {{task: string, number: number, title: string, levels: string[]}[]} tasks
 * @property {Record<string, string>} writing
 * @property {Record<string, RuleKind>} rules
 * @property {Record<string, number>} most
 * @property {Point} password_lengths
 */

/**
 * See app/web/page_orbit.py. A lens without a `distance` has no perspective.
 * @typedef {{target: number[], width: number, elevation: number, azimuth: number, distance: number | null}} Lens
 * @typedef {{vertices: string, texture: string}} PackedPart
 * @typedef {{objects: [string, PackedPart][], arm: PackedPart[]}} Meshes
 * @typedef {{names: string[], matrices: string}} Pose
 */

/** @typedef {"then" | Record<string, any>} Rule */

/**
 * The content of a prompt file.
 * @typedef {{title: string, text: string, tool: string, max_steps: number, objects: Record<string, any>,
 *   frames: Record<string, Record<string, any>>, photos: Record<string, Photo>, goal: Rule[],
 *   turns?: Turn[], events?: TableEvent[]}} Document
 * @typedef {{text: string, goal: Rule[]}} Turn
 * @typedef {{after: number, prompt: number, move?: string | null, add?: string | null, remove?: string | null,
 *   to?: Point | null, yaw?: number | null}} TableEvent
 * @typedef {{pick: Point, place: Point, turn: number}} Move
 * @typedef {{top: string, front: string}} Photo
 */

/**
 * @typedef {{image: string, masks: string, boxes: number[][], scores: number[]}} View
 * @typedef {{views: View[], labels: number[][], crops: string | null, patches?: boolean}} Sight
 * @typedef {{pieces: (string | null)[], pictures: Sight[]}} Reading
 * @typedef {number[][][][]} Weights By block, head, query and key.
 * @typedef {{stops: boolean, confidence: number, sight: Sight, on_prompt: Weights, on_history: Weights,
 *   on_objects: Weights, pick_map: string | null, place_map: string | null, intent: string, aim: Point[] | null,
 *   options: {head: string, text: string, probability: number}[]}} Decision
 * @typedef {{images: Record<string, string>, attention: Record<string, string>, notes: string,
 *   detections: {box: number[], view: string, label: string, score: number | null}[],
 *   word_attention: [string, number][]}} Report
 * @typedef {{pose0: Point, pose1: Point, sentence: string, last_frame: number, touches: number[],
 *   prompt: number, objects: States}} Step
 * @typedef {Record<string, {at: Point, z: number, yaw: number}>} States
 * @typedef {{index: number, after: number, prompt: number, objects: States, sentence: string,
 *   last_frame: number}} EventRecord
 * @typedef {{verdict: Verdict, declined: Declined | null, reading: Reading | null, stop: Decision | null,
 *   report: Report | null, last_frame: number}} TurnRecord
 * @typedef {{reason: string, message: string}} Declined
 * @typedef {{cause: string, step: number, prompt?: number}} Blame
 * @typedef {Settings & {document: Document, verdict: Verdict, ended: string, faults: string[], steps: Step[],
 *   reading: Reading | null, decisions: Decision[], frames: number, blame: Blame | null, stops: boolean,
 *   footage: object | null, inspected_by: string | null, confidence: number | null,
 *   declined: Declined | null, reports: Report[], start: States, turns: TurnRecord[], events: EventRecord[]}} RunRecord
 * @typedef {{id: string, record: RunRecord, video: string | null}} FinishedRun
 * @typedef {{text: string, changed: boolean}} Stretch
 */

/**
 * What prompts, collections and experiments in the library have in common.
 * @typedef {{id: string, title: string, author: string, created: string, visibility: "private" | "link" | "public",
 *   featured: boolean, deleted: boolean, editable: boolean, curated?: boolean}} Work
 * @typedef {Work & {ref: string, version: string, number: number, parent: number | null, latest: boolean,
 *   edited: string, notes: string, tags: string[], task: string | null, fork: boolean, source: string | null,
 *   source_version: string | null, document: Document, hidden: string | null, run: string | null, ran: string,
 *   policy: string | null, verdict: Verdict | null, video: string | null,
 *   rate: {successes: number, judged: number, policy: string, layouts: boolean} | null}} Entry
 * @typedef {Work & {notes: string, count: number, hidden: number, items: Entry[]}} Collection
 * @typedef {{task: string, level: string}} Episodes
 * @typedef {Work & {texts: string[], layouts: number, policies: string[], masks: string, done: number, total: number,
 *   perturb: {name: string, values: number[]} | null, successes: number, judged: number, prompts: (Document | Episodes)[]}} StoredExperiment
 * @typedef {{experiment: string | null, prompt: number, layout: number, policy: string, document: Document,
 *   verdict: Verdict, faults: string[], blame: Blame | null, csv: string, perturbation: {name: string, value: number} | null,
 *   objects: Record<string, {at: Point, z: number, yaw: number}>,
 *   tally: {successes: number, judged: number, interval: [number, number]}}} Cell
 */

export {};
