-- How moves and duels are staged. Times are in seconds, lengths in squares, angles in degrees.

---@class Pace
---@field wake number          stepping off the plinth, and turning to the way ahead
---@field square number        a walk of one square; four squares take twice as long
---@field longest_walk number  however far
---@field flight number        in the air, in a leap
---@field settle number        back on to the plinth

---@class BlowStyle
---@field hold number      from the hit until the victim breaks
---@field push number      speed of the shards along the blow
---@field burst number     their speed away from the wound
---@field lift number      their speed upwards
---@field focus number     how far from the wound the force carries
---@field crumble number   how long the stone beyond that still stands
---@field shake number     of the camera
---@field colour number[]  of the trail or bolt, and of the flash; linear, and above 1 it glows

---@class Framing
---@field angle number     round the fighters: 0 is behind the attacker, 180 behind the victim
---@field distance number
---@field height number
---@field drift number     how far round the camera moves during the shot
---@field margin number    1 fills the picture with the subject

return {
    ---@type table<string, Pace>
    paces = {
        move = { wake = 0.3, square = 0.7, longest_walk = 1.15, flight = 0.7, settle = 0.3 },
        full = { wake = 0.45, square = 0.75, longest_walk = 1.3, flight = 0.8, settle = 0.35 },
        quick = { wake = 0.15, square = 0.2, longest_walk = 0.32, flight = 0.36, settle = 0.15 },
    },
    -- Walk cycles a second. A statue that would need more runs, in bounds.
    fastest_cadence = 3.4,
    -- A parry and a flourish are added to a duel only while it stays within this.
    longest_duel = 5.9,
    exchange_chance = 0.65,
    -- Of a pairing's own duel, where it has one that it did not play last time, and the room for it.
    signature_chance = 0.6,
    -- A bolt or a missile is let fly from no farther than this.
    range = 2.3,
    -- A victim worth this many centipawns falls in slow motion, at this speed.
    big_capture = 450,
    slow_motion = 0.3,
    -- Before it is swept to the heaps.
    rubble_lies = 2.6,

    ---@type table<string, BlowStyle>
    blows = {
        cut = { hold = 0.08, push = 1.5, burst = 1.0, lift = 1.9, focus = 0.45, crumble = 0.5,
                shake = 0.6, colour = { 1.9, 1.7, 1.4 } },
        thrust = { hold = 0.1, push = 2.3, burst = 1.7, lift = 1.8, focus = 0.4, crumble = 0.45,
                   shake = 0.5, colour = { 1.9, 1.7, 1.4 } },
        crush = { hold = 0.08, push = 1.1, burst = 2.4, lift = 1.8, focus = 0.8, crumble = 0.05,
                  shake = 1.0, colour = { 1.8, 1.3, 0.9 } },
        bolt = { hold = 0.25, push = 3.6, burst = 1.2, lift = 1.2, focus = 0.27, crumble = 0.5,
                 shake = 0.6, colour = { 5.0, 3.4, 1.2 } },
        lightning = { hold = 0.42, push = 0.6, burst = 2.4, lift = 2.1, focus = 1.1, crumble = 0.0,
                      shake = 0.9, colour = { 2.0, 3.0, 6.0 } },
        missile = { hold = 0.04, push = 2.6, burst = 1.8, lift = 1.6, focus = 0.5, crumble = 0.25,
                    shake = 1.0, colour = { 1.2, 0.9, 0.6 } },
    },

    ---@type table<string, Framing>
    shots = {
        wide = { angle = 100, distance = 3.6, height = 0.7, drift = -10, margin = 1.2 },
        shoulder = { angle = 32, distance = 2.5, height = 1.5, drift = 8, margin = 1.12 },
        close = { angle = 82, distance = 2.5, height = 0.85, drift = 14, margin = 1.12 },
        victor = { angle = 128, distance = 2.5, height = 0.7, drift = -8, margin = 1.08 },
    },

    -- Weight, from 0 to 1, deepens a statue's sounds and raises more dust. One on wheels rolls at any
    -- speed, and never bounds.
    statues = {
        pawn = { weight = 0.3 },
        knight = { weight = 0.7, hooves = true },
        bishop = { weight = 0.5 },
        rook = { weight = 1.0 },
        queen = { weight = 0.55 },
        king = { weight = 0.8 },
        unicorn = { weight = 0.6, hooves = true },
        eagle = { weight = 0.4 },
        minister = { weight = 0.6 },
        cardinal = { weight = 0.5 },
        hammer = { weight = 0.9 },
        arrow = { weight = 0.3 },
        soldier = { weight = 0.3 },
        advisor = { weight = 0.4 },
        general = { weight = 0.8 },
        horse = { weight = 0.6, hooves = true },
        chariot = { weight = 0.75, hooves = true, wheels = true },
        cannon = { weight = 0.85, wheels = true },
        elephant = { weight = 1.0 },
    },
}
