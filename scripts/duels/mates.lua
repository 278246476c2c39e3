-- How each statue gives checkmate. The victim is the king or the general, who yields and is never broken.

---@param attacker string
---@param apart number
---@param beats Beat[]  up to the moment when the king gives in
---@return Sketch
local function mate(attacker, apart, beats)
    beats[#beats + 1] = { victim = "yield", shot = "victor", on = "victim" }
    -- He needs room to kneel.
    beats[#beats + 1] = { attacker = "step", to = math.max(apart, 1.6), seconds = 0.7, with = 0 }
    beats[#beats + 1] = { attacker = "wait", clip = "victory", seconds = 1.2, with = 1.3 }
    return { attacker = attacker, apart = apart, beats = beats }
end

return {
    -- The smallest looks up, hesitates, and prods him.
    mate("pawn", 1.1, {
        { attacker = "pose", bow = -20, nod = -35, shot = "shoulder" },
        { victim = "pose", bow = 20, nod = 25, with = 0.1 },
        { attacker = "tremble", seconds = 0.4 },
        { attacker = "strike", lands = "rings", speed = 0.8, shot = "close" },
    }),
    -- The horse rears over him, and its hooves beat his guard down.
    mate("knight", 1.25, {
        { attacker = "strike", attack = 2, lands = "parried", shot = "close" },
        { attacker = "strike", attack = 2, lands = "staggers", speed = 1.3 },
    }),
    -- He is held in the light until he bows his head.
    mate("bishop", 1.7, {
        { attacker = "beam", attack = 2, seconds = 1.4 },
        { victim = "wait", clip = "guard", with = 0.4 },
        { victim = "pose", bow = 30, nod = 30, seconds = 0.8, with = 0.7, shot = "close" },
    }),
    -- His sword rings off the wall, and the wall stamps.
    mate("rook", 1.25, {
        { victim = "strike", lands = "rings", shot = "close" },
        { attacker = "hop", height = 0.5, seconds = 0.55, shot = "wide" },
        { victim = "hop", height = 0.3, clip = "react", effect = "dust" },
    }),
    -- She lifts him on her lightning, and lets him fall.
    mate("queen", 1.7, {
        { attacker = "beam", attack = 2, blow = "lightning", seconds = 1.4 },
        { victim = "rise", by = 0.45, clip = "react", seconds = 1.2, with = 0.6 },
        { victim = "drop", seconds = 0.25, shot = "close" },
    }),
    -- It slips his blow, and the horn stops at his heart.
    mate("unicorn", 1.3, {
        { victim = "strike", lands = "misses", speed = 1.2, shot = "close" },
        { attacker = "strike", lands = "rings", speed = 0.9, effect = "motes" },
    }),
    -- It lands on his crown.
    mate("eagle", 1.3, {
        { attacker = "perch", seconds = 0.8, shot = "wide" },
        { victim = "pose", bow = 12, seconds = 0.3, sound = "parry" },
        { attacker = "wait", clip = "victory", seconds = 0.9, with = 0 },
        { attacker = "vault", to = 1.1, seconds = 0.7 },
        { victim = "face" },
    }),
    -- He is read the terms, and they make him small.
    mate("minister", 1.4, {
        { attacker = "beam", blow = "lightning", seconds = 0.7, shot = "shoulder" },
        { victim = "grow", to = 0.5, seconds = 0.5, effect = "motes", with = 0.9 },
        { victim = "pose", bow = -15, nod = -35, seconds = 0.6, shot = "close" },
        { victim = "grow", to = 1, effect = "motes" },
    }),
    -- The censer's smoke makes him reel.
    mate("cardinal", 1.4, {
        {
            attacker = "wait", clip = "victory", seconds = 1,
            sound = "chain", effect = "motes", shot = "close",
        },
        { victim = "turn", by = 360, clip = "react", seconds = 1.1, effect = "gather", with = 0.6 },
        { victim = "tip", to = -10, seconds = 0.3 },
    }),
    -- He is rung like a bell.
    mate("hammer", 1.2, {
        { attacker = "strike", lands = "parried", shot = "close" },
        { victim = "tremble", cracks = 0.4, seconds = 1, sound = "parry", effect = "dust" },
    }),
    -- He turns one arrow, and the next is already drawn.
    mate("arrow", 2, {
        { attacker = "strike", lands = "parried", speed = 1.3, shot = "shoulder" },
        { attacker = "wait", clip = "strike2", up_to = 0.5, seconds = 0.8, shot = "wide" },
        { victim = "tremble", seconds = 0.4 },
    }),
    -- The shield holds against the halberd, and then shoves.
    mate("soldier", 1.2, {
        { victim = "strike", lands = "parried", speed = 1.2, shot = "close" },
        { attacker = "strike", attack = 2, lands = "staggers", speed = 1.2 },
    }),
    -- A run-up, and the lance.
    mate("horse", 2, {
        { attacker = "hop", height = 0.2, clip = "victory", seconds = 0.8 },
        { attacker = "strike", lands = "staggers", speed = 1.4, shot = "close" },
    }),
    -- It rolls at him until he has no room left.
    mate("chariot", 2, {
        { attacker = "step", to = 1.1, seconds = 0.9, sound = "wheel", shot = "shoulder" },
        { victim = "pose", bow = -25, with = 0.4, seconds = 0.5 },
        { attacker = "strike", attack = 2, lands = "parried", shot = "close" },
    }),
    -- One shot over his head is enough.
    mate("cannon", 1.7, {
        { attacker = "strike", lands = "misses", shot = "shoulder" },
        { victim = "pose", bow = -25, nod = -40, with = 0.9, shot = "close" },
        { attacker = "pose", bow = 10, sound = "fuse", effect = "sparks" },
        { victim = "tremble", seconds = 0.6 },
    }),
}
