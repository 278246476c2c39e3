-- A swallow-tailed banner on a crossbar, with a shield and chevron on both faces.

local S = require "parts.shapes"
local motion = require "parts.motion"
local tailor = require "parts.tailor"

local top, rows = 2.2, 30
local pitch = top / rows

-- One bone to each row of cloth, anchored all along the row so that the edges bend as the middle does.
local bones, anchors = { { name = "bar", at = { 0, top, 0 } } }, {}
for row = 0, rows do
    local name, y = "row" .. row, top - row * pitch
    bones[row + 2] = { name = name, parent = "bar", at = { 0, y, 0 } }
    for column = -4, 4 do
        anchors[#anchors + 1] = { name, { column * 0.1, y, 0 } }
    end
end

local function stencil(half)
    return S.extrude(S.symmetric(half), 0.4)
end

local function cloth()
    local hem = top - 0.09
    -- The sheet is the wrinkled face of a block. A flat one would keep too few vertices to bend.
    local sheet = S.box(1.4, 3, 0.6):at(0, 1.1, -0.3)
        :rough { size = { 0.13, 0.6, 1 }, depth = 0.03, from = top, to = top - 0.7 }
        :rough { size = { 0.2, 0.07, 1 }, depth = 0.003 }:shell(0.026)
        :clip(stencil { { 0, 0.46 }, { 0.43, 0 }, { 0.43, hem }, { 0, hem } })
    local border = stencil { { 0, 0.3 }, { 0.6, -0.3 }, { 0.6, top }, { 0, top } }
        :carve(stencil { { 0, 0.535 }, { 0.38, 0.13 }, { 0.38, hem - 0.06 }, { 0, hem - 0.06 } })
    local shield = stencil(S.join(
        S.curve({ { 0, 1.02 }, { 0.17, 1.16 }, { 0.265, 1.4 }, { 0.275, 1.72 } }, 4), { { 0, 1.77 } }
    ))
    local chevron = stencil { { 0, 1.44 }, { 0.26, 1.2 }, { 0.26, 1.36 }, { 0, 1.6 } }:clip(shield)
    local lozenge = stencil { { 0, -0.07 }, { 0.048, 0 }, { 0, 0.07 } }
    local device = S.union {
        border, shield:carve(shield:grow(-0.036)), chevron, lozenge:at(0, 0.78, 0),
        lozenge:at(0, 1.91, 0), lozenge:at(0.18, 1.91, 0):mirror(),
    }
    return sheet:emboss(device:metal(), 0.009):skin(anchors)
end

local function bar()
    local finial = S.lathe {
        { 0, 0.45 }, { 0.036, 0.45 }, { 0.036, 0.465 }, { 0.018, 0.48 }, { 0.044, 0.51 }, { 0, 0.58 },
    }
    local pole = S.cylinder(0.022, -0.46, 0.46):add(finial):turn(0, 0, -90):metal()
    local loop = S.box(0.085, 0.15, 0.062, 0.026):at(0, -0.042, 0):row(3, { 0.19, 0, 0 })
    local cord = S.limb({ 0, 0, 0 }, { 0, -0.3, 0 }, 0.009):add(tailor.tassel(0.12):at(0, -0.3, 0)):metal()
    return S.union { pole, loop, cord:at(0.48, 0, 0) }:mirror():at(0, top, 0):bone("bar")
end

---The cloth in a breeze, with all that is below `hanging` wound into a roll.
local function draped(phase, hanging)
    local pose, y, z, angle = {}, top, 0, 0
    local steps = 4
    local step = pitch / steps
    for i = 0, rows * steps do
        local along = i * step
        local share, lag = along / top, phase - along * 0.6
        local free = (hanging / top) ^ 2
        if along <= hanging then
            angle = 20 * free * share ^ 0.7 * motion.wave(lag)
        else
            angle = angle - math.deg(step / (0.04 + 0.07 * math.sqrt((top - along) / top + 0.001)))
        end
        if i % steps == 0 then
            local twist = 12 * free * share * motion.wave(phase - along * 0.35 + 0.3)
            pose["row" .. i // steps] = { at = { 0, y, z }, turn = { angle, twist, 0 } }
        end
        y, z = y - step * math.cos(math.rad(angle)), z - step * math.sin(math.rad(angle))
    end
    return pose
end

-- The roll falls, gathering speed, and the cloth ends as `wave` begins.
local unfurl = motion.sampled(1.2, function(phase)
    local fallen = math.min(phase / 0.75, 1) ^ 1.7
    return draped(phase - 1, 0.16 + (top - 0.16) * fallen)
end)

return {
    bones = bones,
    parts = { { cloth(), cell = 0.009, detail = 0.8 }, { bar(), cell = 0.007, detail = 1.6 } },
    markers = { heart = { "row11", { 0, 1.4, 0 } } },
    clips = {
        rest = motion.still(draped(0, top)),
        unfurl = unfurl,
        wave = motion.sampled(2.4, function(phase) return draped(phase, top) end),
    },
}
