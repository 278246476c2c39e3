---@type Variant
return {
    name = "Shako",
    summary = "East meets West: the chess army on a hundred squares, with cannons and elephants.",
    notes = {
        "The king castles on its second rank, two squares toward a rook. A pawn may also promote to a "
            .. "cannon or an elephant. All else is as in chess.",
    },
    based_on = "chess",
    board = { files = 10, ranks = 10 },
    start = "c8c/ernbqkbnre/pppppppppp/10/10/10/10/PPPPPPPPPP/ERNBQKBNRE/C8C",
    pieces = {
        {
            letter = "C", name = "Cannon", statue = "cannon", emblem = "✪", value = 340,
            description = "Moves as a rook. Captures along a rank or a file, over exactly one piece.",
            moves = { { slide = "straight", only = "move" }, { hop = "straight", only = "capture" } },
        },
        {
            letter = "E", name = "Elephant", statue = "elephant", emblem = "❖", value = 270,
            description = "Leaps one or two squares diagonally, over anything, to move or capture.",
            moves = { { leap = "diagonal" }, { leap = { 2, 2 } } },
        },
        { letter = "P", double_step = "3", promotion = { to = "QRBNCE" } },
    },
    castling = { short = { king = "h", rook = "g" }, long = { king = "d", rook = "e" } },
}
