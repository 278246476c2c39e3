---@type Lesson
return {
    name = "The cannon",
    summary = "It fires over another piece.",
    course = "Xiangqi", order = 215, variant = "xiangqi",
    steps = {
        {
            board = "Cb3",
            say = "When it is not capturing, the cannon moves like a chariot. Stop on both rings.",
            piece = "b3", visit = "e3 e6",
            well = "So far, so simple.",
        },
        {
            board = "Ce3 Pe5 re8",
            say = "To capture, it must fire over exactly one piece, called the screen. Fire over your "
                .. "soldier at the chariot.",
            play = "e3e8", mark = "e8", arrow = true,
            tip = "Click the cannon, and then the chariot.",
            well = "Boom! The screen is not hurt.",
        },
        {
            board = "Cb3 nb8 pe3 rh3",
            say = "The screen may be of either side, but there must be one. Find the capture.",
            play = "b3h3",
            wrong = {
                b3b8 = "There is no screen between the cannon and that horse.",
                b3e3 = "Nothing stands before that soldier. It could be your screen, though.",
            },
            tip = "Look along the cannon’s own row.",
            well = "Their own soldier was your screen.",
        },
        {
            board = "Ca2 Pg5 ng8",
            say = "Line the cannon up behind your soldier, and then capture the horse.",
            piece = "a2", visit = "g8",
            well = "Aim first, then fire.",
        },
    },
}
