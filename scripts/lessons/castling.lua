---@type Lesson
return {
    name = "Castling",
    summary = "One move for two pieces.",
    course = "Chess", order = 160,
    steps = {
        {
            board = "Ke1 Ra1 Rh1 Pf2 Pg2 Ph2 ke8 pe7",
            say = "Once in a game, your king may take two steps toward a rook, and the rook hops over him. "
                .. "Click the king, and then g1.",
            play = "O-O", mark = "g1", arrow = true,
            tip = "Move the king two squares. The rook follows by itself.",
            well = "You have castled. Your king is snug behind his pawns.",
        },
        {
            board = "Ke1 Ra1 Rh1 Pa2 Pb2 Pc2 ke8 pe7",
            say = "It works on the long side too. The king still takes just two steps.",
            play = "O-O-O", mark = "c1",
            tip = "Click the king, and then c1.",
            well = "Remember: neither the king nor that rook may have moved before.",
        },
        {
            board = "Ke1 Rh1 Ng1 Pf2 Pg2 Ph2 ke8 pe7",
            say = "The squares between them must be empty. Bring your knight out to f3, and then castle.",
            play = "Nf3 e6 O-O", mark = "f3",
            tip = "First the knight to f3. Then the king to g1.",
            well = "Knight out, king safe.",
        },
        {
            board = "Ke1 Ra1 Rh1 Pa2 Pb2 Pc2 Pg2 Ph2 kg8 rf8 pg7",
            say = "You may not castle out of check, through check, or into check. Only one side is allowed "
                .. "here. Castle there.",
            play = "O-O-O", danger = "f1",
            wrong = {
                e1g1 = "Your king would cross f1, which the black rook attacks. Try the other side.",
            },
            tip = "Move the king two squares, away from the danger.",
            well = "Exactly. The short way was under fire.",
        },
    },
}
