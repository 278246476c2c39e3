---@type Variant
return {
    name = "Courier Chess",
    summary = "A medieval German game on twelve files, in which the modern bishop first ran.",
    notes = {
        "Each side starts with three pawns and its ferz already advanced. There is no castling and no "
            .. "double step. A pawn promotes only to a ferz.",
        "The old endings are not known for sure, so those of Shatranj stand in: you win by checkmate, by "
            .. "stalemating the enemy, or by baring its king, unless it can bare yours at once. Seventy "
            .. "moves each without a capture or a pawn's move are a draw.",
    },
    based_on = "shatranj",
    board = { files = 12 },
    start = "rnebmk1wbenr/1ppppp1pppp1/6f5/p5p4p/P5P4P/6F5/1PPPPP1PPPP1/RNEBMK1WBENR",
    without = "QB",
    pieces = {
        {
            letter = "B", name = "Courier", statue = "bishop", emblem = "♝", value = 350,
            description = "Moves and captures any distance along a diagonal.",
            moves = { { slide = "diagonal" } },
        },
        {
            letter = "M", name = "Sage", statue = "advisor", emblem = "✠", value = 300,
            description = "Moves and captures as a king, but may be taken like any other piece.",
            moves = { { leap = "any" } },
        },
        {
            letter = "F", name = "Ferz", statue = "queen", emblem = "♛", value = 150,
            description = "Moves and captures one square diagonally.",
            moves = { { leap = "diagonal" } },
        },
        {
            letter = "W", name = "Jester", emblem = "✚", value = 150,
            description = "Moves and captures one square along a rank or a file.",
            moves = { { leap = "straight" } },
        },
        {
            letter = "E", name = "Elephant", statue = "elephant", emblem = "❖", value = 120,
            description = "Leaps exactly two squares diagonally, over anything, to move or capture.",
            moves = { { leap = { 2, 2 } } },
        },
        { letter = "P", promotion = { to = "F" } },
    },
}
