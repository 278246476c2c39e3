-- The bishop's cope, alb and crozier, in world units with the floor at y = 0.

local S = require "parts.shapes"

local vestments = {}

local function cross(size, bar)
    local arm = S.extrude(S.symmetric { { 0, 0 }, { bar * 0.35, 0 }, { bar * 0.45, size * 0.55 }, { bar, size }, { 0, size } }, 1.2)
    return S.union { arm, arm:turn(0, 0, 90), arm:turn(0, 0, 180), arm:turn(0, 0, 270) }
end

local bell = S.loft {
    { 0.02, 0.345, 0.3, z = -0.03 },
    { 0.3, 0.305, 0.25, z = -0.02 },
    { 0.62, 0.275, 0.205, z = -0.005, square = 0.15 },
    { 0.86, 0.262, 0.172, square = 0.35 },
    { 0.99, 0.238, 0.146, square = 0.3 },
    { 1.06, 0.165, 0.112 },
    { 1.105, 0.07, 0.07 },
}
local front, back = S.half({ 0, 0, 0.02 }, { 0, 0, -1 }), S.half({ 0, 0, -0.04 }, { 0, 0, 1 })

-- The shield that hangs down the back, with its tassel.
local function hood()
    local outline = S.symmetric(S.join(
        S.curve({ { 0, 0.56 }, { 0.11, 0.63 }, { 0.18, 0.78 }, { 0.19, 1.02 } }, 3), { { 0, 1.02 } }
    ))
    local shield = S.extrude(outline, 1)
    local trim = S.band(0, 2):carve(shield:grow(-0.028)):add(cross(0.105, 0.04):at(0, 0.82, 0))
    local tassel = S.lathe { { 0, -0.12 }, { 0.034, -0.12 }, { 0.016, -0.04 }, { 0.026, -0.022 }, { 0.01, 0.01 }, { 0, 0.01 } }
    return S.union {
        bell:grow(0.022):emboss(trim:metal(), 0.008):clip(shield):clip(back),
        tassel:flutes { count = 7, depth = 0.005, from = -0.04, to = -0.08 }:turn(8):at(0, 0.56, -0.243):metal(),
    }
end

function vestments.cope()
    local edge = S.curve({
        { 0.2, -0.1 }, { 0.165, 0.25 }, { 0.19, 0.52 }, { 0.215, 0.69 }, { 0.17, 0.8 }, { 0.05, 0.88 }, { 0.035, 1.2 },
    }, 3)
    local opening = S.extrude(S.symmetric(S.join({ { 0, -0.1 } }, edge, { { 0, 1.2 } })), 1):clip(front)
    local cloth = bell:folds { count = 15, depth = 0.032, from = 1.12, to = 0.35, wander = 0.9 }
        :emboss(S.band(0.05, 0.095):metal(), 0.006)
    local border = opening:grow(0.066):clip(front)
    local piping = border:carve(opening:grow(0.052)):add(opening:grow(0.014))
    local orphrey = bell:grow(0.014):emboss(piping, 0.007):clip(border):metal()
    local studs = {}
    for i, stud in ipairs { { 0.205, 0.14, 0.205 }, { 0.2, 0.32, 0.178 }, { 0.22, 0.5, 0.146 }, { 0.17, 0.84, 0.164 } } do
        studs[i] = S.ball(0.016, 0.026, 0.016):at(stud)
    end
    local lining = bell:grow(-0.032):clip(front)
    local collar = S.lathe { { 0.075, 0 }, { 0.105, -0.01 }, { 0.128, 0.07 }, { 0.112, 0.076 } }
        :emboss(S.band(0.048, 0.1):metal(), 0.005):turn(22):at(0, 1.065, -0.008):cut({ 0, 0, 0.06 }, { 0, 0, 1 })
    local morse = S.lathe { { 0, -0.02 }, { 0.052, -0.02 }, { 0.052, 0.012 }, { 0.04, 0.016 }, { 0.034, 0.008 }, { 0, 0.008 } }
        :flutes { count = 8, depth = 0.008 }:metal():add(S.ball(0.026, 0.022, 0.026):at(0, 0.006, 0))
    return S.union {
        cloth:add(bell:grow(-0.012):clip(front)):carve(border):add(orphrey):carve(opening):carve(lining):clip(S.band(0.02, 1.2)),
        S.union(studs):mirror(), hood(), collar, morse:turn(84):at(0, 0.865, 0.185),
    }
end

---The gown under the cope, with a knotted girdle and a stole.
function vestments.alb()
    local trunk = S.loft {
        { 0.025, 0.27, 0.225 },
        { 0.35, 0.22, 0.18 },
        { 0.68, 0.175, 0.14 },
        { 0.85, 0.19, 0.145 },
        { 1.08, 0.1, 0.08 },
    }
    local gown = trunk:folds { count = 26, depth = 0.018, from = 0.9, to = 0.4, seed = 2 }
    local strip = S.extrude({ { 0.025, 0.86 }, { 0.03, 0.4 }, { 0.018, 0.22 }, { 0.125, 0.22 }, { 0.102, 0.4 }, { 0.08, 0.86 } }, 1)
    local trim = cross(0.036, 0.015):at(0.07, 0.33, 0):add(S.band(0.2, 0.265)):metal()
    local stole = trunk:grow(0.02):emboss(trim, 0.005):clip(strip):mirror()
    local girdle = S.torus(0.16, 0.014):scale(1.2, 1, 1):at(0, 0.67, 0)
        :add(S.ball(0.026, 0.024, 0.02):at(0, 0.668, 0.168)):metal()
    return S.union { gown, stole, girdle }:cut({ 0, 0, -0.03 }, { 0, 0, -1 })
end

---For `forearm`, at size 1: a wide sleeve that hangs below the wrist.
function vestments.sleeve()
    local cone = S.loft {
        { -0.15, 0.056, 0.1, z = -0.048 },
        { -0.07, 0.056, 0.074, z = -0.022 },
        { 0.01, 0.05, 0.052 },
    }
    local cloth = cone:folds { count = 8, depth = 0.008 }:emboss(S.band(-0.16, -0.122):metal(), 0.005)
    return cloth:clip(S.band(-0.15, 0.01)):carve(cone:grow(-0.016):clip(S.band(-0.2, -0.12)):add(
        S.ball(0.036, 0.04, 0.078):at(0, -0.15, -0.046)
    )):add(S.ball(0.053)):add(S.limb({ 0, -0.1, 0 }, { 0, -0.145, 0 }, 0.032, 0.029))
end

---The middle of the crozier's crook, where its light gathers.
vestments.eye = { 0.055, 1.335 }

function vestments.crozier()
    local x, y = table.unpack(vestments.eye)
    local path, crockets = { { 0, 1.13, 0, 0.021 }, { -0.012, 1.2, 0, 0.021 } }, {}
    for i = 0, 13 do
        local angle, radius = math.rad(205 - i * 36), 0.116 - i * 0.0052
        path[#path + 1] = { x + radius * math.cos(angle), y + radius * math.sin(angle), 0, 0.022 - i * 0.0008 }
        if i <= 6 then
            local leaf = S.extrude({ { -0.016, 0 }, { 0.014, 0 }, { 0.02, 0.024 }, { 0, 0.046 }, { -0.006, 0.024 } }, 0.02, 0.008)
            crockets[i + 1] = leaf:at(0, radius + 0.008, 0):turn(0, 0, math.deg(angle) - 90):at(x, y, 0)
        end
    end
    local knop = S.lathe {
        { 0, 1 }, { 0.024, 1 }, { 0.022, 1.03 }, { 0.046, 1.06 }, { 0.038, 1.068 }, { 0.038, 1.115 }, { 0.048, 1.123 },
        { 0.022, 1.16 }, { 0, 1.16 },
    }:carve(S.box(0.02, 0.036, 0.024):at(0, 1.091, 0.04):ring(6))
    local ferrule = S.lathe { { 0, 0 }, { 0.008, 0 }, { 0.022, 0.1 }, { 0.028, 0.11 }, { 0.018, 0.13 }, { 0, 0.13 } }
    local ring = S.lathe { { 0, -0.02 }, { 0.018, -0.02 }, { 0.028, 0 }, { 0.018, 0.02 }, { 0, 0.02 } }
    return S.union {
        S.union { S.tube(path, 2), S.union(crockets), knop, ferrule, ring:at(0, 0.42, 0) }:metal(),
        S.ball(0.034):at(x, y, 0),
        S.cylinder(0.0175, 0.1, 1.02),
    }
end

return vestments
