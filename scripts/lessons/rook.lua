---@type Lesson
return {
    name = "The rook",
    summary = "Your first move, and your first capture.",
    course = "Chess", order = 110,
    steps = {
        {
            board = "Rd2",
            say = "Welcome! This stone tower is a rook, and it is yours. Click the rook, and then click the "
                .. "ring on d6.",
            play = "Rd6", mark = "d6", arrow = true,
            tip = "Follow the arrow to the ring.",
            well = "You made a move! Every square has a name: its letter and its number are written round "
                .. "the board.",
        },
        {
            board = "Rd6",
            say = "A rook goes in straight lines, as far as it likes: forward, back or sideways. Stop on "
                .. "all three rings.",
            piece = "d6", visit = "g6 g3 b3",
            well = "Well done. Chess players call a row a rank, and a column a file.",
        },
        {
            board = "Rb3 pf3",
            say = "Here comes a black pawn. Move onto its square to capture it.",
            play = "Rxf3", mark = "f3",
            tip = "Click your rook, and then the pawn.",
            well = "Crash! A captured piece leaves the board.",
        },
        {
            board = "Rc2 Pc4 pc7",
            say = "A rook cannot jump, and your own pawn is in the way. Go round it, and capture the black "
                .. "one.",
            piece = "c2", visit = "c7",
            wrong = {
                c2c7 = "Your own pawn is in the way. Step to one side first.",
            },
            well = "You found the way round. That is all there is to the rook!",
        },
    },
}
