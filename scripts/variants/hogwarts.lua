---@type Variant
return {
    name = "Hogwarts",
    summary = "Chess in which the castle joins in: every fifth move, a magic card is foretold.",
    notes = {
        "The pieces move, and the game ends, as in chess.",
    },
    based_on = "chess",
    board = { hall = "great_hall" },
    magic = true,
}
