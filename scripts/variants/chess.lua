---@type Variant
return {
    name = "Chess",
    summary = "The classical game, by the FIDE laws.",
    sides = { "White", "Black" },
    notes = {
        "White moves first. You win by checkmate: the enemy king is attacked, and no move saves it. "
            .. "No move may leave your own king attacked.",
        "Castling: the king goes two squares toward a rook, and the rook jumps over it. Neither may "
            .. "have moved, the squares between them must be empty, and the king may not start on, "
            .. "cross or end on an attacked square.",
        "A pawn that has just stepped two squares may be taken en passant, as if it had stepped one. "
            .. "A pawn that reaches the last rank becomes a queen, rook, bishop or knight.",
        "The game is drawn by stalemate, by agreement, or when too little is left to mate. You may "
            .. "claim a draw when a position stands for the third time, or after fifty moves each "
            .. "without a capture or a pawn's move. The fifth time, or seventy-five moves, ends the "
            .. "game by itself.",
    },

    board = { files = 8, ranks = 8 },
    start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR",

    pieces = {
        {
            letter = "K", name = "King", statue = "king", emblem = "♚", royal = true,
            description = "Moves and captures one square in any direction.",
            moves = { { leap = "any" } },
        },
        {
            letter = "Q", name = "Queen", statue = "queen", emblem = "♛", value = 950,
            description = "Moves and captures any distance along a rank, a file or a diagonal.",
            moves = { { slide = "any" } },
        },
        {
            letter = "R", name = "Rook", statue = "rook", emblem = "♜", value = 500,
            description = "Moves and captures any distance along a rank or a file.",
            moves = { { slide = "straight" } },
        },
        {
            letter = "B", name = "Bishop", statue = "bishop", emblem = "♝", value = 330,
            description = "Moves and captures any distance along a diagonal.",
            moves = { { slide = "diagonal" } },
        },
        {
            letter = "N", name = "Knight", statue = "knight", emblem = "♞", value = 320,
            description = "Leaps two squares one way and one across, over anything, to move or capture.",
            moves = { { leap = { 1, 2 } } },
        },
        {
            letter = "P", name = "Pawn", statue = "pawn", emblem = "♟", value = 100, pawn = true,
            description = "Moves one square forward, or two from its starting rank. "
                .. "Captures one square diagonally forward.",
            moves = {
                { leap = "straight", heading = "forward", only = "move" },
                { leap = "diagonal", heading = "forward", only = "capture" },
            },
            double_step = "2",
            en_passant = true,
            promotion = { zone = "last", to = "QRBN" },
        },
    },

    castling = {
        rook = "R",
        short = { king = "g", rook = "f" },
        long = { king = "c", rook = "d" },
    },

    stalemate = "draw",
    repetition = { claim = 3, ends = 5 },
    move_limit = { claim = 50, ends = 75, reset_by = "P" },
    insufficient = { alone = "N", one_colour = "B" },
}
