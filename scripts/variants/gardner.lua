---@type Variant
return {
    name = "Gardner's Minichess",
    summary = "Every kind of chess piece on five by five.",
    notes = { "There is no castling and no double step. All else is as in chess." },
    based_on = "chess",
    board = { files = 5, ranks = 5 },
    start = "rnbqk/ppppp/5/PPPPP/RNBQK",
    pieces = {
        {
            letter = "P", double_step = false,
            description = "Moves one square forward. Captures one square diagonally forward.",
        },
    },
    castling = false,
}
