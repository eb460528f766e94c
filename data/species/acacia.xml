<?xml version="1.0" encoding="UTF-8"?>
<!-- An umbrella thorn: a short bole that forks low into bare, spreading limbs under a flat top. -->
<tree name="Acacia" scale_variation="0.08">
  <wood wood_stiffness="11" wood_density="1000" leaf_load="0.04"/>
  <season bud_start="0.14" turn_start="0.72" fall_start="0.82" spring_color="#6f8c3c"
          autumn_color_1="#848842" autumn_color_2="#a08c46" autumn_color_3="#8a7040"/>
  <bark file="../barks/acacia.xml"/>
  <spray file="../sprays/acacia.xml"/>
  <mesh edge_length="0.09" max_sides="18" root_flare="0.35" root_flare_height="0.8" lobe_depth="0.05"
        bark_tile="0.55" leaf_layout="creased" leaf_fold="28"/>
  <trunk length="7.8" radius="0.27" segments="14" segment_bias="0.2" noise="24" noise_knots="8"
         noise_curve="0:0.4 0.4:1" pull="0.45" angle_variation="4" base_forks="2" forks="2.2"
         fork_start="0.2" fork_end="0.8" fork_angle="36" fork_balance="0.9" fork_depth="3"/>
  <colonize attractors="4600" bottom="6.1" top="8" width="15"
            profile="0:0.7 0.25:1 0.45:0.97 0.75:0.72 0.92:0.45 1:0.2" bulges="0.22" core="0.6"
            core_density="0.02" gaps="0.3" gap_spacing="3.5" influence_radius="1.5" kill_radius="0.29"
            step="0.25" tropism="0.4" straightness="0.7" noise="0.45" bud_spacing="0.8" shortest="0.45"
            smoothing="1" tolerance="0.055" leafy_length="1.15" pipe_exponent="2.2"
            tropism_curve="0:0.3 0.5:-0.2 1:0">
    <leaves count="1" start="0.85" angle="50" size="0.68" face_up="2.5" roll_variation="25" droop="0.1"
            azimuth_variation="20"/>
  </colonize>
  <level spacing="0.31" start="0.2" end="0.9" angle="60" length="0.42" radius="0.006" segments="1"
         pull="0.25" rotate="180" azimuth_variation="15">
    <leaves count="2" start="0.1" end="0.85" angle="55" size="0.68" droop="0.05" face_up="2.5"
            roll_variation="25" rotate="180" azimuth_variation="10"/>
  </level>
  <impostor light="1.124 1.088 1.305" area="0.865" contrast="-0.251" noon="0.153" in_line="-0.168"/>
  <retouch lod="1" light="0.996 0.993 0.997" area="0.989" contrast="0.043"/>
  <retouch lod="2" light="1.002 0.999 1.01" area="0.92" contrast="-0.022"/>
  <retouch lod="3" light="1.068 1.051 1.088" area="0.983" contrast="-0.015"/>
</tree>
