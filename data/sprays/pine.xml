<!-- Scots pine: tufts of blue-green needles at the ends of bare, upturned shoots. -->
<spray length="0.6" twig_color="#664a34" twigs_on_top="false" flutter="4" shade="0.55">
  <leaf outline="needle" length="0.062" width="0.036" veins="0" stalk="0" color="#42603a" vein_color="#527048"
        color_variation="0.3" translucency="0.3"/>
  <twig length="0.85" thickness="0.011" wander="9">
    <shoots opposite="true" spacing="0.14" start="0.16" end="0.8" angle="52" length="0.6" bend="30"/>
    <shoots opposite="true" spacing="0.12" start="0.42" end="0.75" angle="42" length="0.45" length_curve="1"/>
    <scatter per_node="4" at_tip="22" spacing="0.0045" start="0.2" reach="0.11" angle="48" angle_variation="14"
             around="1" tumble="0" gap="0" curl="8" fold="20" scale_variation="0.15" young="0.3"/>
  </twig>
</spray>
