<!-- Aspen: round, wavy-edged leaves that tremble on long stalks. -->
<spray length="0.65" twig_color="#625747" flutter="28" shade="0.4">
  <leaf outline="ovate" length="0.052" width="1.02" widest="0.44" point="0.62" teeth="9" tooth_depth="0.1" veins="4"
        stalk="0.65" color="#557538" vein_color="#8a9e5e" stalk_color="#84884a"/>
  <twig length="0.84" thickness="0.007" wander="13">
    <shoots spacing="0.055" start="0.1" angle="56" length="0.58" bend="28"/>
    <shoots spacing="0.055" start="0.24" length="0.36"/>
    <scatter at_tip="3" spacing="0.026" angle="62" angle_variation="35" tumble="48" gap="0.36" fold="6" curl="15"/>
  </twig>
</spray>
