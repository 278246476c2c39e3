---@type Lesson
return {
    name = "The pawn",
    summary = "Small, brave, and a little odd.",
    course = "Chess", order = 135,
    steps = {
        {
            board = "Pe3",
            say = "The pawn walks straight ahead, one square at a time. It never goes back. Take a step.",
            play = "e4", mark = "e4",
            well = "One step forward.",
        },
        {
            board = "Pd2",
            say = "On its very first move, a pawn may take two steps at once. Try it.",
            play = "d4", mark = "d4",
            wrong = {
                d3 = "One step is allowed too. This time, try two.",
            },
            well = "From now on, it is one step at a time.",
        },
        {
            board = "Pe4 pe5 pd5",
            say = "A pawn captures in a special way: one step forward on a slant. Capture a black pawn.",
            play = "exd5",
            wrong = {
                e4e5 = "A pawn never captures straight ahead. That one only blocks it.",
            },
            well = "Straight to walk, slanting to capture.",
        },
        {
            board = "Pc2 nd4 pe5",
            say = "Take one step, and then capture both black pieces.",
            play = "c3 -- cxd4 -- dxe5", mark = "d4 e5",
            wrong = {
                c4 = "Two steps take you past the knight, and a pawn cannot go back.",
            },
            tip = "Capture on a slant.",
            well = "Now you know how all six pieces move!",
        },
    },
}
