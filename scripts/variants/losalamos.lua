---@type Variant
return {
    name = "Los Alamos Chess",
    summary = "Six by six, without bishops: cut down for a computer of 1956.",
    notes = {
        "There is no castling and no double step, and no pawn promotes to a bishop. All else is as in chess.",
    },
    based_on = "chess",
    board = { files = 6, ranks = 6 },
    start = "rnqknr/pppppp/6/6/PPPPPP/RNQKNR",
    without = "B",
    pieces = {
        {
            letter = "P", double_step = false,
            description = "Moves one square forward. Captures one square diagonally forward.",
        },
    },
    castling = false,
}
