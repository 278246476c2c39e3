---@type Lesson
return {
    name = "Lasting spells",
    summary = "Frozen, shielded, closed and changed.",
    course = "Magic", order = 415, variant = "hogwarts",
    steps = {
        {
            fen = "3r2k1/5ppp/8/8/8/8/5PPP/4R1K1 w - - 0 8 frozen:d8:4",
            say = "Some spells last for a few moves. A frozen piece cannot move, so it guards nothing. "
                .. "Black’s rook is frozen. Give mate!",
            goal = "mate",
            tip = "The frozen rook cannot capture on e8.",
            well = "The rook could only watch.",
        },
        {
            fen = "6k1/6pp/8/1r3b2/3N4/8/6PP/6K1 w - - 0 8 shielded:b5:4",
            say = "A piece under a shield cannot be captured. Take what your knight can.",
            play = "Nxf5",
            tip = "The rook has a shield, but the bishop has none.",
            well = "A shield goes wherever its piece goes, until it wears off.",
        },
        {
            fen = "7k/6pp/8/8/8/8/8/2R3K1 w - - 0 7 closed:c4:8",
            say = "Vines have closed c4. Nothing can stop there or slide through. Take your rook round "
                .. "them, to the ring.",
            piece = "c1", visit = "c6",
            wrong = {
                c1c6 = "The vines on c4 are in the way. Step to one side first.",
            },
            well = "A closed square is like a wall.",
        },
        {
            fen = "6k1/6pp/4q3/8/3N4/8/6PP/6K1 w - - 0 8 changed:d4:4:B",
            say = "A potion has turned your bishop into a knight for a while. It moves as what it looks "
                .. "like. Capture the queen.",
            play = "Nxe6",
            tip = "Two squares forward, and one to the right.",
            well = "To play with the cards, choose Hogwarts as your game, or switch Magic cards on in any "
                .. "other.",
        },
    },
}
