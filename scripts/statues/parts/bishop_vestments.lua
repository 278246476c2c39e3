-- The bishop's cope, alb and crozier, in world units with the floor at y = 0.

local S = require "parts.shapes"

local vestments = {}

local function cross(size, bar)
    local arm = S.extrude(S.symmetric {
        { 0, 0 }, { bar * 0.35, 0 }, { bar * 0.45, size * 0.55 }, { bar, size }, { 0, size },
    }, 1.2)
    return S.union { arm, arm:turn(0, 0, 90), arm:turn(0, 0, 180), arm:turn(0, 0, 270) }
end

local bell = S.loft {
    { 0, 0.348, 0.3, z = -0.03 },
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
        S.curve({
            { 0, 0.575 }, { 0.09, 0.6 }, { 0.16, 0.69 }, { 0.182, 0.82 }, { 0.16, 1.02 },
        }, 3), { { 0, 1.02 } }
    ))
    local shield = S.extrude(outline, 1)
    local trim = S.band(0, 2):carve(shield:grow(-0.028)):add(cross(0.105, 0.04):at(0, 0.79, 0))
    local tassel = S.lathe {
        { 0, -0.12 }, { 0.034, -0.12 }, { 0.016, -0.04 }, { 0.026, -0.022 }, { 0.01, 0.01 }, { 0, 0.01 },
    }
    return S.union {
        bell:grow(0.022):emboss(trim:metal(), 0.008):clip(shield):clip(back)
            :carve(bell:grow(-0.024)):cut({ 0, 1.02, -0.17 }, { 0, 1, 0.5 }),
        tassel:flutes { count = 7, depth = 0.005, from = -0.04, to = -0.08 }
            :turn(8):at(0, 0.575, -0.24):metal(),
    }
end

-- A wedge from the spine, as wide at each height as the cope hangs open.
local function parting()
    local sections = {}
    for i, gap in ipairs {
        { -0.1, 0.36 }, { 0.25, 0.35 }, { 0.52, 0.48 }, { 0.69, 0.66 }, { 0.79, 0.5 }, { 0.87, 0.16 },
        { 0.98, 0.24 }, { 1.2, 0.6 },
    } do
        sections[i] = { gap[1], gap[2], 0.4, z = 0.4, square = -1 }
    end
    return S.loft(sections)
end

-- The band down each edge of the cope, set with lozenges.
local function orphreys(border)
    local lozenge = S.extrude(S.symmetric { { 0, -0.036 }, { 0.015, 0 }, { 0, 0.036 } }, 0.4):at(0, 0, 0.25)
    local lozenges = {}
    for i, place in ipairs { { 0.11, 46.5 }, { 0.22, 47 }, { 0.33, 49.5 }, { 0.44, 54.5 }, { 0.55, 61 } } do
        lozenges[i] = lozenge:turn(0, place[2]):at(0, place[1], 0)
    end
    return bell:grow(0.018):clip(border, 0.008):metal():add(bell:grow(0.027):clip(S.union(lozenges):mirror()))
end

function vestments.cope()
    local opening = parting()
    local border = opening:grow(0.066):clip(front)
    local cloth = bell:folds { count = 19, depth = 0.028, from = 1.3, to = 0.45, wander = 0.6, seed = 1 }
        :emboss(S.band(-0.1, 0.065):metal(), 0.006)
    local lining = bell:grow(-0.048):add(bell:grow(-0.018):clip(opening:grow(0.05))):clip(front)
    local collar = S.lathe { { 0.075, 0 }, { 0.105, -0.01 }, { 0.128, 0.07 }, { 0.112, 0.076 } }
        :emboss(S.band(0.048, 0.1):metal(), 0.005):turn(22):at(0, 1.065, -0.008)
        :cut({ 0, 0, 0.06 }, { 0, 0, 1 })
    local morse = S.lathe {
        { 0, -0.02 }, { 0.052, -0.02 }, { 0.052, 0.012 }, { 0.04, 0.016 }, { 0.034, 0.008 }, { 0, 0.008 },
    }:flutes { count = 8, depth = 0.008 }:metal():add(S.ball(0.026, 0.022, 0.026):at(0, 0.006, 0))
    return S.union {
        cloth:carve(border):add(orphreys(border)):carve(opening):carve(lining):clip(S.band(0.008, 1.2)),
        S.box(0.19, 0.046, 0.026, 0.005):at(0, 0.86, 0.172):metal(), hood(), collar,
        morse:turn(84):at(0, 0.855, 0.19),
    }
end

---The gown under the cope, with a knotted girdle and a stole.
function vestments.alb()
    local trunk = S.loft {
        { 0.014, 0.27, 0.225 },
        { 0.35, 0.22, 0.18 },
        { 0.68, 0.175, 0.14 },
        { 0.85, 0.19, 0.145 },
        { 1.08, 0.1, 0.08 },
    }
    local gown = trunk:folds { count = 22, depth = 0.018, from = 0.9, to = 0.4, seed = 2 }
    local strip = S.extrude({
        { 0.025, 0.86 }, { 0.03, 0.4 }, { 0.018, 0.22 }, { 0.125, 0.22 }, { 0.102, 0.4 }, { 0.08, 0.86 },
    }, 1)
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
    local cuff = cone:grow(0.008):clip(S.band(-0.15, -0.122), 0.004):metal()
    local mouth = S.ball(0.042, 0.05, 0.082):at(0, -0.152, -0.048)
    local cloth = cone:folds { count = 8, depth = 0.009, from = -0.135, to = -0.09 }:clip(S.band(-0.13, 0.01))
    return S.union {
        cloth:add(cuff):carve(mouth):add(S.ball(0.051), 0.01),
        S.limb({ 0, -0.1, 0 }, { 0, -0.158, 0 }, 0.034, 0.029),
    }
end

---The middle of the crozier's crook, where its light gathers.
vestments.eye = { 0.055, 1.335 }

function vestments.crozier()
    local x, y = table.unpack(vestments.eye)
    local path, crockets = { { 0, 1.13, 0, 0.021 }, { -0.012, 1.2, 0, 0.021 } }, {}
    for i = 0, 13 do
        local angle, radius = math.rad(205 - i * 36), 0.116 - i * 0.0056
        path[#path + 1] = {
            x + radius * math.cos(angle), y + radius * math.sin(angle), 0, 0.022 - i * 0.0008,
        }
        if i <= 6 then
            local leaf = S.extrude({
                { -0.016, 0 }, { 0.014, 0 }, { 0.02, 0.024 }, { 0, 0.046 }, { -0.006, 0.024 },
            }, 0.02, 0.008)
            crockets[i + 1] = leaf:at(0, radius + 0.008, 0):turn(0, 0, math.deg(angle) - 90):at(x, y, 0)
        end
    end
    local knop = S.lathe {
        { 0, 1 }, { 0.024, 1 }, { 0.022, 1.03 }, { 0.046, 1.06 }, { 0.038, 1.068 },
        { 0.038, 1.115 }, { 0.048, 1.123 }, { 0.022, 1.16 }, { 0, 1.16 },
    }:carve(S.box(0.02, 0.036, 0.024):at(0, 1.091, 0.04):ring(6))
    local ferrule = S.lathe {
        { 0, 0 }, { 0.008, 0 }, { 0.022, 0.1 }, { 0.028, 0.11 }, { 0.018, 0.13 }, { 0, 0.13 },
    }
    local ring = S.lathe { { 0, -0.02 }, { 0.018, -0.02 }, { 0.028, 0 }, { 0.018, 0.02 }, { 0, 0.02 } }
    return S.union {
        S.union { S.tube(path, 2), S.union(crockets), knop, ferrule, ring:at(0, 0.42, 0) }:metal(),
        S.ball(0.04):at(x, y, 0),
        S.cylinder(0.0175, 0.1, 1.02),
    }
end

return vestments
