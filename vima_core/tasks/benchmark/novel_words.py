"""Tasks whose prompts define made-up words. Grey pictures give a shape and no texture."""

from vima_core.prompt.document import Document, Thing
from vima_core.prompt.rules import Rule
from vima_core.tasks.benchmark import paraphrases
from vima_core.tasks.benchmark.table import Check, Table, slot
from vima_core.world.textures import has_dark

_ADJECTIVES = ("daxer", "blicker", "modier", "kobar")
_NOUNS = ("dax", "blicket", "wug", "zup")
_MORE_ADJECTIVES = ("fepper", "toomier", "glorper", "snarfer", "vimmer", "plonkier")
_MORE_NOUNS = ("fep", "toma", "glorp", "snarf", "kiki", "plonk")


def novel_adj(table: Table) -> Document:
    """Pairs of pictures define a comparative, which tells two twins apart."""
    mover, base, group, adjective = _twins(table)
    table.add_clutter(_unlike(table), most=4)
    order = table.say(
        "Put the {mover} into the {base}.",
        [each for each in paraphrases.PUT if "the {mover}" in each],
        mover=f"{adjective} {_grey(table, mover)}",
        base=_grey(table, base),
    )
    before = int(table.rng.integers(len(group) + 1)) if table.sometimes(0.3) else len(group)
    order = order if before == len(group) else order.rstrip(" .!") + "."
    return table.document(" ".join([*group[:before], order, *group[before:]]), [Rule(inside=(mover, base))])


def novel_noun(table: Table) -> Document:
    """Two pictures define two nouns."""
    split = table.split
    base = table.add(table.draw(split.bases, split.base_textures))
    mover = table.add(table.draw(split.movers, split.mover_textures))
    unlike = _unlike(table)
    table.add(table.draw(split.movers + split.bases, split.mover_textures + split.base_textures, unlike))
    table.add_clutter(unlike, most=6)
    group, nouns = _naming(table, mover, base)
    order = table.say("Put a {mover} into a {base}.", paraphrases.PUT_NAMED, mover=nouns[0], base=nouns[1])
    return table.document(f"{group} {order}", [Rule(inside=(mover, base))])


def novel_adj_and_noun(table: Table) -> Document:
    """Both at once, with two more objects on the table."""
    split = table.split
    mover, base, comparisons, adjective = _twins(table)
    unlike = _unlike(table)
    for _ in range(2):
        table.add(table.draw(split.movers + split.bases, split.mover_textures + split.base_textures, unlike))
    group, nouns = _naming(table, mover, base)
    order = f"Put the {adjective} {nouns[0]} into the {nouns[1]}."
    return table.document(" ".join([group, *comparisons, order]), [Rule(inside=(mover, base))])


def _twins(table: Table) -> tuple[str, str, list[str], str]:
    """Lay out a base and two twins. Return the twin to move, the base, the comparisons and the adjective."""
    split, rng = table.split, table.rng
    shapes = [shape for shape in split.movers if "block" not in shape or shape == "L-shaped block"]
    # Uneven odds in training give a learner a slope; even ones would make this a parity problem.
    odds = 0.68 if split.wide else 0.5
    by_height, more, plain = rng.random() < 0.5, rng.random() < odds, rng.random() < odds

    def pair() -> list[Thing]:
        """The first has the quality."""
        thing = table.draw(shapes, split.baseless_textures, lambda it: has_dark(it.texture))
        dark = thing.model_copy(update={"texture": f"dark {thing.texture}"})
        low = round(rng.uniform(0.3, 0.4), 2)
        tinted = table.choose([thing, dark])
        both = (
            [tinted.model_copy(update={"height": h}) for h in (low + 2, low)] if by_height else [thing, dark]
        )
        return both if more else both[::-1]

    base = table.add(table.draw(split.bases, split.base_textures))
    twins = [table.add(thing) for thing in pair()]
    word = table.choose(_MORE_ADJECTIVES if table.sometimes(0.3) else _ADJECTIVES)
    comparisons, wording = (
        [],
        table.choose(paraphrases.COMPARE) if table.sometimes(0.3) else paraphrases.COMPARE[0],
    )
    for _ in range(table.choose([1, 2, 4]) if table.sometimes(0.35) else 3):
        first, second = (slot(table.name(thing)) for thing in pair())
        comparisons.append(wording.format(first=first, word=word, second=second))
    return twins[not plain], base, comparisons, word if plain else f"less {word}"


def _naming(table: Table, *names: str) -> tuple[str, list[str]]:
    pool = _MORE_NOUNS if table.sometimes(0.3) else _NOUNS
    nouns = [pool[index] for index in table.rng.permutation(len(pool))[: len(names)]]
    wording = table.choose(paraphrases.NAME) if table.sometimes(0.3) else paraphrases.NAME[0]
    sentences = [
        wording.format(word=noun, thing=_grey(table, name)) for noun, name in zip(nouns, names, strict=True)
    ]
    return " ".join(sentences[:: table.choose([1, -1])]), nouns


def _grey(table: Table, name: str) -> str:
    return slot(table.name(Thing(shape=table.objects[name].shape, texture="grey")))


def _unlike(table: Table) -> Check:
    """Refuse the shapes that are on the table now, as a grey picture would mean those too."""
    taken = {thing.shape for thing in table.objects.values() if thing.at}
    return lambda thing: thing.shape not in taken
