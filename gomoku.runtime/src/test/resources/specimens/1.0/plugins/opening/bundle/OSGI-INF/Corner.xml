<scr:component xmlns:scr="http://www.osgi.org/xmlns/scr/v1.4.0" name="specimen.opening.Corner">
  <implementation class="specimen.opening.Corner"/>
  <service><provide interface="gomoku.api.rules.OpeningProtocol"/></service>
</scr:component>
