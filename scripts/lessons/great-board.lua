---@type Lesson
return {
    name = "The great board",
    summary = "Pawns, castling and promotion.",
    course = "Great Chess", order = 340, variant = "great",
    steps = {
        {
            board = "start",
            say = "Sixty pieces! The old ones move as they always do. Pawns start on the third row, and may "
                .. "still take a double step. Play one to f5.",
            play = "f3f5", mark = "f5",
            tip = "The pawn in front of your king.",
            well = "If you forget a piece, point at it to be reminded.",
        },
        {
            board = "Kf2 Ra2 Rj2 Ph3 Pi3 Pj3 kf9 pf8",
            say = "To castle, the king walks right up to the rook, and the rook hops over him. Click the "
                .. "king, and then i2.",
            play = "O-O", mark = "i2", arrow = true,
            tip = "The king goes three squares, to i2.",
            well = "On the long side he goes four squares, to b2.",
        },
        {
            board = "Pe9",
            say = "On the last row a pawn may become any piece but a king. Promote to one of the six new "
                .. "ones.",
            any = "e10=E e10=A e10=M e10=C e10=H e10=W", mark = "e10",
            tip = "Choose a unicorn, an eagle, a minister, a cardinal, a hammer or an arrow.",
            well = "Everything else is as in chess. Enjoy the great board!",
        },
    },
}
