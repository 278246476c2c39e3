---@type Lesson
return {
    name = "Good captures",
    summary = "What the pieces are worth, and how to keep yours.",
    course = "Chess", order = 145,
    steps = {
        {
            board = "Nd4 pb5 qe6 bf3",
            say = "A pawn is worth 1 point, a knight or a bishop 3, a rook 5 and a queen 9. Capture the "
                .. "piece that is worth most.",
            play = "Nxe6",
            wrong = {
                Nxb5 = "A pawn is 1 point. You can do better!",
                Nxf3 = "A bishop is 3 points. There is a bigger prize.",
            },
            tip = "Which piece is worth 9?",
            well = "Nine points!",
        },
        {
            board = "Qd1 nd6 pc7 ng4",
            say = "Before you capture, ask: can they capture me back? Take the knight that nobody guards.",
            play = "Qxg4",
            wrong = {
                ["Qxd6 cxd6"] = "Ouch! The pawn on c7 guarded that knight. You gave 9 points for 3.",
            },
            tip = "One knight has a pawn beside it as a guard. Take the other.",
            well = "A whole knight, for nothing.",
        },
        {
            board = "Bc4 pd7 pc6", before = "d5",
            say = "After each black move, ask: what does it attack? That pawn wants your bishop. Move it "
                .. "somewhere safe.",
            any = "Bb3 Ba2 Bd3 Be2 Bf1 Ba6",
            wrong = {
                ["Bxd5 cxd5"] = "That pawn had a guard. You gave 3 points for 1.",
            },
            well = "Safe and sound.",
        },
        {
            board = "Kg1 Pg2 Nd5 ke8 ra8",
            say = "Attacking two pieces at once is called a fork. Fork the king and the rook, and then take "
                .. "the rook.",
            play = "Nc7+ Kd7 Nxa8", mark = "c7",
            tip = "From c7 the knight attacks both.",
            well = "Black could save only one of them.",
        },
    },
}
