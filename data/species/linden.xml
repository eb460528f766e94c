<?xml version="1.0" encoding="UTF-8"?>
<!-- A linden: a tall, dense dome whose limbs rise steeply and then arch over. -->
<tree name="Linden" scale_variation="0.06">
  <wood wood_stiffness="7.2" wood_density="673" leaf_load="0.047"/>
  <season bud_start="0.22" turn_start="0.65" fall_start="0.78" spring_color="#8cb040"
          autumn_color_1="#b4b03c" autumn_color_2="#d8b030" autumn_color_3="#a87c28"/>
  <bark file="../barks/linden.xml"/>
  <spray file="../sprays/linden.xml"/>
  <mesh edge_length="0.15" max_sides="20" root_flare="0.7" root_flare_height="2.2" lobe_depth="0.045"
        leaf_layout="creased" leaf_fold="24"/>
  <trunk length="17" radius="0.31" segments="14" noise="9" pull="1.2" fork_start="0.3" fork_end="0.5"
         forks="1" fork_angle="20" fork_balance="0.4" fork_depth="1"/>
  <colonize attractors="3100" bottom="2.9" top="20.5" width="13.8"
            profile="0:0.72 0.22:1 0.52:0.98 0.78:0.76 0.93:0.46 1:0.18" bulges="0.17" core="0.78"
            core_density="0.12" gaps="0.28" gap_spacing="4.5" influence_radius="4" kill_radius="0.7"
            step="0.4" tropism="0.7" tropism_curve="0:1.6 0.45:0.8 0.8:-0.2 1:-0.6" straightness="1"
            bud_spacing="1.1" shortest="0.7" tolerance="0.09" leafy_length="2.9" pipe_exponent="2.95"
            taper="9">
    <leaves count="1" start="0.9" angle="10" size="0.95"/>
  </colonize>
  <roots count="7" start="0.012" end="0.019" length="1.3" radius_ratio="0.62"
         radius_curve="0:1 0.35:0.6 0.7:0.3 1:0" segments="5"/>
  <level spacing="0.43" start="0.15" end="0.9" angle="48" length="0.85" radius="0.009" segments="1" pull="0">
    <leaves count="2" start="0.1" end="0.85" angle="35" size="1.1" droop="0.45" face_out="0.9"
            roll_variation="25"/>
  </level>
  <impostor light="0.949 0.954 0.962" area="0.998" contrast="-0.011" noon="0.05" in_line="-0.03"/>
  <retouch lod="1" light="0.98 0.975 0.976" area="0.984" contrast="-0.014"/>
  <retouch lod="2" light="0.987 0.977 0.969" area="0.987" contrast="0.022"/>
  <retouch lod="3" light="1 0.992 0.973" area="0.979" contrast="-0.012"/>
</tree>
