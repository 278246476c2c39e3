---@type Variant
return {
    name = "Shatranj",
    summary = "The slow Persian ancestor of chess.",
    notes = {
        "You win by checkmate, by stalemating the enemy, or by taking all its pieces but the king. If the "
            .. "bare king can take your last piece at once, the game is drawn.",
        "There is no castling and no double step. A pawn promotes only to a ferz. Repetition is as in "
            .. "chess, and seventy moves each without a capture or a pawn's move are a draw.",
    },
    based_on = "chess",
    start = "rnbkqbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR",
    pieces = {
        {
            letter = "Q", name = "Ferz", value = 170,
            description = "Moves and captures one square diagonally.",
            moves = { { leap = "diagonal" } },
        },
        {
            letter = "B", name = "Elephant", statue = "elephant", value = 130,
            description = "Leaps exactly two squares diagonally, over anything, to move or capture.",
            moves = { { leap = { 2, 2 } } },
        },
        {
            letter = "P", value = 80, double_step = false, promotion = { to = "Q" },
            description = "Moves one square forward. Captures one square diagonally forward.",
        },
    },
    castling = false,
    stalemate = "loss",
    win = { bare_king = true },
    move_limit = { claim = false, ends = 70 },
}
