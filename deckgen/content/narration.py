"""A turned card's story, in the words of a rulebook."""

from deckgen.model.game import Game
from deckgen.model.text import Message, Term
from deckgen.model.words import Markup, Words, signed
from deckgen.rules.library import rating
from deckgen.rules.volley import Card


def narrate(game: Game, words: Words, card: Card, held: tuple[str, ...]) -> list[Markup]:
    """What he chose and rolled, then what it left him with. `held` are his tokens before the beat."""
    said = [_attempt(game, words, card)]
    after = []
    if card.taken and card.after:
        after.append(words.marked("reference.takes", taken=signed(card.taken), total=card.after.wounds))
    kept = list(held)
    for token in card.spent:
        kept.remove(token)
    tokens = card.after.tokens if card.after else ()
    if new := [game.tokens[key].name for key in dict.fromkeys(tokens) if tokens.count(key) > kept.count(key)]:
        after.append(words.marked("reference.gets", tokens=new))
    return [*said, Markup(" ".join(after))]


def _attempt(game: Game, words: Words, card: Card) -> Markup:
    if card.settled:
        text = next(iter(card.meetings.values())).text
        return words.marked("reference.settled", text=Markup(words.say(text)))
    if card.tactic is None:
        return words.marked("reference.idle")
    if not card.rolls or card.grade is None or card.holder.character is None:
        return words.marked("reference.automatic", tactic=card.tactic.name)
    base = rating(card.holder.character, card.tactic) or 0
    extras = [(meeting.modifier, Message("reference.from-the-card")) for meeting in card.meetings.values()]
    terms = [f"{signed(amount)}\xa0({words.say(why)})" for amount, why in extras if amount]
    tokens = [game.tokens[key] for key in card.spent]
    terms += [f"{signed(token.modifier)}\xa0({words.say(token.name)})" for token in tokens if token.modifier]
    high = game.dice == "roll-high"
    key = "reference.rolls-high" if high else "reference.rolls-summed" if terms else "reference.rolls"
    verdict = "works" if card.works else "beaten" if card.grade.succeeds else "fails"
    return words.marked(
        key,
        tactic=card.tactic.name,
        sum=" ".join([signed(base) if high else str(base), *terms]),
        number=card.number,
        roll=card.row.roll,
        grade=Term(card.grade.word),
        verdict=Message(f"reference.{verdict}"),
    )
