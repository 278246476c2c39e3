local variant = require "variant"

---@type Variant
return {
    name = "Balcony Chess",
    summary = "Chess on a board shaped like a cross, with a balcony on each wing.",
    notes = {
        "A balcony of four squares stands out from each side of the board. A pawn can only capture its "
            .. "way onto one, and promotes at its far end, as it does on the last rank.",
        "All else is as in chess.",
    },
    based_on = "chess",
    board = { files = 10, holes = "a1-a2 a7-a8 j1-j2 j7-j8", inlaid = "a6 j6" },
    start = variant.mirrored { "*RNBQKBNR*", "*PPPPPPPP*", "10", "10" },
    pieces = { { letter = "P", promotion = { zone = "last a6 j6" } } },
    castling = { short = { king = "h", rook = "g" }, long = { king = "d", rook = "e" } },
}
