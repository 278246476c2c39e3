-- The cardinal's robes and censer, in world units; and his head and sleeves, for a humanoid of size 1.

local S = require "parts.shapes"
local faces = require "parts.faces"
local tailor = require "parts.tailor"

local dress = {}

local back = S.half({ 0, 0, -0.04 }, { 0, 0, 1 })

local function cross(size, bar)
    return S.box(bar, size, 1):add(S.box(size * 0.66, bar, 1):at(0, size * 0.16, 0))
end

local function doubleCross(size, bar)
    local function beam(length, y)
        local bud = S.box(bar * 1.25, bar * 1.25, 1):turn(0, 0, 45):at(length / 2, y, 0)
        return S.box(length, bar, 1):at(0, y, 0):add(bud:mirror())
    end
    return S.union {
        beam(size, 0):turn(0, 0, 90), beam(size * 0.52, size * 0.06), beam(size * 0.32, size * 0.28),
    }
end

---Gaunt, with a pointed beard and curled moustaches.
function dress.head()
    local beard = S.tube({
        { 0, 0.008, 0.06, 0.02 }, { 0, -0.025, 0.08, 0.016 }, { 0, -0.07, 0.104, 0.003 },
    }, 3)
    local moustache = S.tube({
        { 0.004, 0.04, 0.08, 0.006 }, { 0.022, 0.034, 0.08, 0.0075 }, { 0.044, 0.036, 0.074, 0.005 },
        { 0.056, 0.05, 0.07, 0.003 },
    }, 3):mirror()
    return S.union { faces.man { flesh = 0, nose = 1.1, brow = 0.0075 }, faces.bob(0.005), beard, moustache }
end

---The broad hat, with a tier of tassels hanging at each side.
function dress.hat()
    local felt = S.lathe(S.join(
        { { 0, 0 }, { 0.08, 0 }, { 0.222, -0.012 }, { 0.228, -0.003 }, { 0.222, 0.006 }, { 0.088, 0.018 } },
        S.curve({ { 0.082, 0.022 }, { 0.074, 0.056 }, { 0.045, 0.076 }, { 0, 0.08 } }, 3)
    ))
    local rim = S.band(-1, 1):carve(S.cylinder(0.208, -2, 2))
    local mark = cross(0.075, 0.014):turn(-90):at(0, 0, -0.148)
    local cord = S.torus(0.088, 0.009):hair { count = 20, depth = 0.002, wander = 0 }:at(0, 0.024, 0)
    local lead = S.tube({
        { 0.09, 0.024, 0, 0.007 }, { 0.13, 0.018, 0.014, 0.007 }, { 0.172, 0.014, 0, 0.007 },
    }, 2)
        :add(S.ball(0.016):at(0.172, 0.014, 0)):mirror()
    local marks = S.union { mark, mark:turn(0, 180) }:clip(S.band(0.003, 0.1))
    return S.union { felt:emboss(rim:add(marks):metal(), 0.004), cord:add(lead):metal() }
        :turn(-11):at(0, 0.126, -0.002)
end

---Those of the left side.
function dress.tassels()
    local list = { S.limb({ 0, 0.04, 0 }, { 0, 0, 0 }, 0.006) }
    for row = 0, 2 do
        for i = 0, row do
            local x, y = (i - row / 2) * 0.036, -row * 0.04
            list[#list + 1] = tailor.tassel(0.046):at(x, y, 0)
            if row < 2 then
                list[#list + 1] = S.limb({ 0, -0.02, 0 }, { 0.018, -0.044, 0 }, 0.005):mirror():at(x, y, 0)
            end
        end
    end
    return S.union(list):metal():turn(0, 20):at(0.172, 0.095, 0)
end

---The short, buttoned cape, with a cross on a cord.
function dress.mozzetta()
    local sections = {
        { 0.86, 0.28, 0.196 }, { 0.95, 0.272, 0.176 }, { 1.04, 0.25, 0.145 },
        { 1.1, 0.17, 0.108 }, { 1.14, 0.06, 0.06 },
    }
    local bell = S.loft(sections)
    local cloth = bell:folds { count = 16, depth = 0.013, from = 1.1, to = 0.85, seed = 4 }
        :emboss(S.band(0.7, 0.888):metal(), 0.005)
        :carve(bell:grow(-0.03):at(0, -0.02, 0):clip(S.band(0, 0.91)))
    local list = { cloth }
    for i = 0, 2 do
        list[#list + 1] = tailor.sew(sections, S.ball(0.011):at(0, 0, 0.004):metal(), 0, 1.09 - i * 0.034)
    end
    for i = 0, 8 do
        local bead = S.ball(0.0115):at(0, 0, 0.008):metal()
        list[#list + 1] = tailor.sew(sections, bead, 3 + i * 3.2 + i * i * 0.26, 0.975 + i * 0.017):mirror()
    end
    local pectoral = cross(0.135, 0.026):clip(S.box(1, 1, 0.024)):metal()
        :add(S.ball(0.015):at(0, 0.022, 0.008))
    list[#list + 1] = tailor.sew(sections, pectoral:at(0, 0, 0.016), 0, 0.9)
    list[#list + 1] = S.lathe { { 0, 1.11 }, { 0.066, 1.11 }, { 0.07, 1.15 }, { 0, 1.15 } }:at(0, 0, -0.004)
    return S.union(list)
end

---A buttoned cassock, under a lace-edged rochet and a sash.
function dress.cassock()
    local sections = {
        { 0.012, 0.25, 0.23 }, { 0.38, 0.2, 0.17 }, { 0.72, 0.155, 0.128 }, { 0.95, 0.17, 0.13 },
    }
    local trunk = S.loft(sections)
    local gown = trunk:folds { count = 17, depth = 0.018, from = 0.6, to = 0.25, seed = 5 }
        :emboss(S.band(0, 0.045):metal(), 0.004)
    local points = S.box(0.05, 0.05, 0.2):turn(0, 0, 45):at(0, 0.33, 0.2):ring(18):add(S.band(-1, 0.33))
    local eyelets = S.box(0.026, 0.026, 0.2):turn(0, 0, 45):at(0, 0.39, 0.2):ring(18):turn(0, 10)
    local rochet = trunk:grow(0.017):folds { count = 26, depth = 0.008, from = 0.44, to = 0.5, wander = 0.3 }
        :emboss(eyelets, -0.009):emboss(S.band(0.425, 0.44), 0.005):carve(points):clip(S.band(0, 0.94))
    local sash = trunk:grow(0.03):clip(S.band(0.69, 0.75), 0.006):metal()
    local ends = trunk:grow(0.032):clip(S.box(0.052, 0.22, 0.3):turn(0, 0, 4):at(0.085, 0.6, 0.2)):metal()
    local list = {
        gown, rochet, sash, ends, tailor.sew(sections, tailor.tassel(0.08):at(0, 0, 0.03):metal(), 30, 0.5),
    }
    for i = 0, 4 do
        list[#list + 1] = tailor.sew(sections, S.ball(0.013):at(0, 0, 0.008):metal(), 0, 0.08 + i * 0.052)
    end
    return S.union(list):cut({ 0, 0, -0.08 }, { 0, 0, -1 })
end

---The great cape, which falls behind from under the short one.
function dress.cape()
    local bell = S.loft {
        { 0, 0.33, 0.32, z = -0.04 }, { 0.35, 0.295, 0.255, z = -0.03 }, { 0.7, 0.255, 0.19, z = -0.01 },
        { 0.94, 0.215, 0.135 },
    }
    local opening = S.half({ 0, 0, 0.09 }, { 0, -0.1, -1 })
    local panel = S.box(0.2, 2, 1)
    local cloth = bell:folds { count = 17, depth = 0.026, from = 1.1, to = 0.35, seed = 6 }
        :add(bell:grow(0.026):clip(panel, 0.012))
    local trim = S.union { S.band(-0.1, 0.06), opening:grow(0.035), panel:carve(S.box(0.17, 3, 2)),
        doubleCross(0.32, 0.026):scale(0.72, 1, 1):at(0, 0.53, 0):clip(back) }
    return cloth:emboss(trim:metal(), 0.007):carve(opening)
        :carve(bell:grow(-0.045):cut({ 0, 0, -0.06 }, { 0, 0, -1 }))
        :clip(S.band(0.008, 0.93))
end

function dress.sleeve()
    local cuff = S.lathe { { 0, -0.158 }, { 0.038, -0.158 }, { 0.058, -0.085 }, { 0, -0.095 } }
    return S.limb({ 0, 0, 0 }, { 0, -0.11, 0 }, 0.046, 0.04):folds { count = 7, depth = 0.004 }
        :add(cuff:emboss(S.band(-0.105, -0.08):metal(), 0.004))
end

---It hangs from the origin: a pierced spire on a gadrooned bowl.
function dress.censer()
    local lid = S.lathe {
        { 0, -0.125 }, { 0.082, -0.125 }, { 0.074, -0.09 }, { 0.046, -0.052 },
        { 0.022, -0.038 }, { 0.026, -0.024 },
        { 0.01, -0.008 }, { 0, 0 },
    }
    local window = S.extrude(S.symmetric {
        { 0, -0.112 }, { 0.015, -0.112 }, { 0.013, -0.084 }, { 0, -0.062 },
    }, 0.08)
    local bowl = S.ball(0.08, 0.07, 0.08):at(0, -0.13, 0):flutes { count = 12, depth = 0.008 }
        :clip(S.band(-1, -0.125))
    local foot = S.lathe {
        { 0, -0.235 }, { 0.048, -0.235 }, { 0.044, -0.222 }, { 0.018, -0.205 }, { 0.02, -0.19 }, { 0, -0.19 },
    }
    local studs = S.limb({ 0, -0.128, 0.08 }, { 0, -0.128, 0.106 }, 0.014, 0.004):ring(8)
    local rim = S.torus(0.08, 0.012):at(0, -0.128, 0)
    return S.union { lid:carve(window:at(0, 0, 0.07):ring(7)), bowl, foot, rim, studs }:metal()
end

return dress
