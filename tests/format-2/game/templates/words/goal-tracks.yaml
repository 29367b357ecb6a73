work: "**{what}:** heave {n} times."
