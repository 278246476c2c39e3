---@type Variant
return {
    name = "Capablanca Chess",
    summary = "Ten files, and two officers that add a knight's leap to a bishop and a rook.",
    notes = {
        "The king goes three squares when it castles, and a pawn may also promote to an archbishop or a "
            .. "chancellor. All else is as in chess.",
    },
    based_on = "chess",
    board = { files = 10 },
    start = "rnabqkbcnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNABQKBCNR",
    pieces = {
        {
            letter = "A", name = "Archbishop", statue = "cardinal", emblem = "☨", value = 825,
            description = "Moves and captures as a bishop or as a knight.",
            moves = { { slide = "diagonal" }, { leap = { 1, 2 } } },
        },
        {
            letter = "C", name = "Chancellor", statue = "minister", emblem = "⚖", value = 875,
            description = "Moves and captures as a rook or as a knight.",
            moves = { { slide = "straight" }, { leap = { 1, 2 } } },
        },
        { letter = "P", promotion = { to = "QCARBN" } },
    },
    castling = { short = { king = "i", rook = "h" } },
}
