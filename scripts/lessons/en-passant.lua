---@type Lesson
return {
    name = "En passant",
    summary = "The pawn’s secret capture.",
    course = "Chess", order = 165,
    steps = {
        {
            board = "Pe5 pd7", before = "d5",
            say = "That pawn used its double step to rush past yours. You may capture it as if it had taken "
                .. "only one step. Move to d6.",
            play = "exd6", mark = "d6", arrow = true,
            tip = "Move your pawn on a slant, to the square that the black one skipped.",
            well = "That is en passant, which is French for “in passing”.",
        },
        {
            board = "Pe5 pd5 pf7", before = "f5",
            say = "You must do it at once, or the chance is gone. Only the pawn that has just moved can be "
                .. "taken this way. Take it.",
            play = "exf6",
            wrong = {
                e5d6 = "Too late for that one: it was already there. Take the pawn that has just moved.",
            },
            tip = "Go to the square that the pawn from f7 skipped.",
            well = "Caught in passing.",
        },
        {
            board = "Pc2 pd4",
            say = "Black knows the secret too. Take a double step, and watch.",
            play = "c4 dxc3", mark = "c4",
            tip = "Two steps, to c4.",
            well = "Now it will never surprise you. Only pawns can do it, and only to pawns.",
        },
    },
}
