"""A scenario with its game, as the odds and the suggested changes see it."""

from collections.abc import Iterable
from typing import NamedTuple, Self

from deckgen.game import Game, Role, Scenario
from deckgen.words import Lang, fold, text_in


class Encounter(NamedTuple):
    game: Game
    scenario: Scenario
    lang: Lang  # in which fighters are named

    def name(self, role: Role) -> str:
        return role.name.of(self.lang)

    def side(self, role: Role) -> str:
        return role.side or self.name(role)

    @property
    def sides(self) -> dict[str, str]:
        """With the printed name of each."""
        keys = map(self.side, self.scenario.cast)
        return {key: self.scenario.side_name(key).of(self.lang) for key in keys}

    @property
    def players(self) -> str | None:
        """The players' side, if they share one and the game master runs all the others."""
        sides = {self.side(role) for role in self.scenario.cast if not role.gm}
        return sides.pop() if len(sides) == 1 else None

    def with_cast(self, cast: Iterable[Role]) -> Self:
        return self._replace(scenario=self.scenario.model_copy(update={"cast": tuple(cast)}))

    def numbered(self, role: Role, count: int) -> list[Role]:
        """That many single fighters like this one, under names that the cast does not have."""
        cast, stem = self.scenario.cast, self.game.characters[role.character].name
        taken = {fold(each.name.of(lang)) for each in cast for lang in stem.by_lang}
        names = (
            text_in({lang: f"{stem.of(lang)} {n}" for lang in stem.by_lang})
            for n in range(1, len(taken) + count + 1)
        )
        free = [name for name in names if taken.isdisjoint(map(fold, name))]
        single = {"count": 1, "hurt": 0, "side": self.side(role)}
        return [role.model_copy(update={"name": name, **single}) for name in free[:count]]

    def singly(self, squad: Role) -> Self:
        """With each standing member of that squad as a fighter of their own."""
        limit = self.game.wound_limit(self.game.characters[squad.character]) or 1
        fallen, hurt = divmod(squad.hurt, limit)
        first, *rest = self.numbered(squad, max(squad.count - fallen, 1))
        members = [first.model_copy(update={"hurt": hurt}), *rest]
        return self.with_cast(
            each for role in self.scenario.cast for each in (members if role is squad else [role])
        )
