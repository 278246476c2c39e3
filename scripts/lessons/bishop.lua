---@type Lesson
return {
    name = "The bishop",
    summary = "Along the slanting lines.",
    course = "Chess", order = 115,
    steps = {
        {
            board = "Bc1",
            say = "The bishop goes along slanting lines, called diagonals, as far as it likes. Move it to "
                .. "the ring on g5.",
            play = "Bg5", mark = "g5", arrow = true,
            tip = "Follow the arrow to the ring.",
            well = "That is a diagonal.",
        },
        {
            board = "Bg5",
            say = "Stop on all three rings.",
            piece = "g5", visit = "e7 b4 d2",
            well = "Did you notice? A bishop stays on squares of one colour all its life.",
        },
        {
            board = "Bc1 Bf1 pb5",
            say = "You have two bishops, one for each colour. Only one of them can ever capture this pawn. "
                .. "Which?",
            play = "Bxb5",
            tip = "The pawn stands on a light square. Find the bishop that does too.",
            well = "Right! Together, two bishops can reach every square.",
        },
    },
}
