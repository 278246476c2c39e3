---@type Lesson
return {
    name = "The queen",
    summary = "The strongest piece of all.",
    course = "Chess", order = 120,
    steps = {
        {
            board = "Qd1",
            say = "The queen moves like a rook and like a bishop: straight or slanting, as far as she "
                .. "likes. Stop on all three rings.",
            piece = "d1", visit = "d5 g8 g3",
            well = "No piece is stronger.",
        },
        {
            board = "Qd4 Pd5 rd7 ng7",
            say = "Even a queen cannot jump. One of the two black pieces is in her reach. Capture it.",
            play = "Qxg7",
            wrong = {
                d4d7 = "Your pawn on d5 is in her way. Look along the diagonals.",
            },
            tip = "Look along the diagonals.",
            well = "She saw it from far away.",
        },
        {
            board = "Qb2 pb6 pf6",
            say = "Capture both pawns.",
            piece = "b2", visit = "b6 f6",
            well = "Look after your queen: you start with only one.",
        },
    },
}
