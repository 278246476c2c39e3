-- A carved pedestal, which stands in for a piece that has no statue. The game lays a medallion on top.

local S = require "parts.shapes"
local base = require "parts.base"
local motion = require "parts.motion"

local top = 0.6

local function foot()
    local mouldings = S.lathe(S.join(
        { { 0, 0.08 }, { 0.34, 0.08 } },
        S.curve({ { 0.345, 0.085 }, { 0.356, 0.105 }, { 0.335, 0.13 }, { 0.3, 0.14 }, { 0.285, 0.165 } }, 3),
        { { 0.295, 0.17 }, { 0.295, 0.185 }, { 0, 0.185 } }
    ))
    return mouldings:add(S.ball(0.017):at(0, 0.142, 0.318):ring(24):metal())
end

-- Eight pointed arches, each with a shield in it, between little columns.
local function arcade()
    local arch = S.symmetric(
        S.join({ { 0, 0.2 }, { 0.068, 0.2 } }, S.curve({ { 0.068, 0.34 }, { 0.05, 0.4 }, { 0, 0.445 } }, 3))
    )
    local shield = S.symmetric {
        { 0, 0.245 }, { 0.03, 0.275 }, { 0.042, 0.315 }, { 0.042, 0.36 }, { 0, 0.37 },
    }
    local column = S.lathe {
        { 0, 0.18 }, { 0.032, 0.18 }, { 0.032, 0.2 }, { 0.02, 0.215 }, { 0.019, 0.42 }, { 0.027, 0.426 },
        { 0.021, 0.436 }, { 0.036, 0.47 }, { 0, 0.47 },
    }
    return S.union {
        S.cylinder(0.262, 0.17, 0.48):carve(S.extrude(arch, 0.14, 0.012, 0.11):at(0, 0, 0.28):ring(8)),
        S.extrude(shield, 0.05, 0.008):at(0, 0, 0.21):ring(8):metal(),
        column:at(0, 0, 0.265):ring(8):turn(0, 22.5, 0),
    }
end

local function capital()
    local cushion = S.lathe(S.join(
        { { 0, 0.465 }, { 0.3, 0.465 }, { 0.3, 0.48 } },
        S.curve({ { 0.285, 0.485 }, { 0.315, 0.505 }, { 0.335, 0.54 } }, 3),
        { { 0, 0.54 } }
    ))
    local slab = S.lathe { { 0, 0.538 }, { 0.352, 0.538 }, { 0.352, 0.582 }, { 0.33, top }, { 0, top } }
    return cushion:flutes { count = 32, depth = 0.014, from = 0.48, to = 0.51 }
        :add(slab:emboss(S.band(0.551, 0.57):metal(), 0.006))
end

return {
    bones = {
        base.bone,
        { name = "chest", at = { 0, 0.3, 0 } },
        { name = "head", parent = "chest", at = { 0, top, 0 } },
    },
    parts = { base.part, { S.union { foot(), arcade(), capital() }:bone("chest"), cell = 0.006 } },
    markers = { heart = { "chest", { 0, 0.45, 0 } }, emblem = { "chest", { 0, top, 0 } } },
    clips = { rest = motion.still {} },
}
