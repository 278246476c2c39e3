---@type Variant
return {
    name = "Grand Chess",
    summary = "A hundred squares, free rooks, and promotion only to a piece that was lost.",
    notes = {
        "A pawn may promote on the eighth or ninth rank, and must on the tenth, but only to a piece that "
            .. "its side has lost. With none to choose, it cannot enter the tenth rank, yet it "
            .. "still gives check there.",
        "There is no castling. All else is as in chess.",
    },
    based_on = "capablanca",
    board = { ranks = 10 },
    start = "r8r/1nbqkcabn1/pppppppppp/10/10/10/10/PPPPPPPPPP/1NBQKCABN1/R8R",
    pieces = {
        { letter = "A", name = "Cardinal" },
        { letter = "C", name = "Marshal" },
        { letter = "P", double_step = "3", promotion = { optional = "8-9", only_lost = true } },
    },
    castling = false,
}
